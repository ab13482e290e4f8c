//! The collector behind a real nginx, with the configuration that is shipped.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use tempfile::TempDir;

use super::steps::*;
use crate::harness::{Browser, PHONE, Server, patiently, repository};

struct Nginx {
    process: Child,
    folder: TempDir,
    site: String,
    plain_site: String,
}

impl Nginx {
    /// Changes only ports, paths and the certificate.
    fn start(server: &Server) -> Self {
        let folder = TempDir::new().unwrap();
        let here = folder.path().to_str().unwrap();
        let certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=classroom.test \
                       -keyout privkey.pem -out fullchain.pem";
        let made = Command::new("openssl").args(certify.split(' ')).current_dir(here).output();
        assert!(made.expect("openssl starts").status.success());
        let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [plain, secure] = listeners.map(|listener| listener.local_addr().unwrap());
        let mut configuration = fs::read_to_string(repository("deploy/nginx.conf")).unwrap();
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {here}/{kind};"));
        for (shipped, ours) in [
            ("listen 80", format!("listen {plain}")),
            ("listen 443", format!("listen {secure}")),
            (":8080/", format!(":{}/", server.port())),
            ("/etc/letsencrypt/live/lab.example", here.to_owned()),
            ("/var/log/nginx", here.to_owned()),
            ("/run/", format!("{here}/")),
            ("\nhttp {", format!("\nhttp {{ {}", temporary.concat())),
        ] {
            assert!(configuration.contains(shipped), "{shipped}");
            configuration = configuration.replace(shipped, &ours);
        }
        fs::write(format!("{here}/nginx.conf"), configuration).unwrap();
        let start = |program| {
            Command::new(program)
                .args(["-c", &format!("{here}/nginx.conf"), "-e", &format!("{here}/error.log")])
                .args(["-g", "daemon off; master_process off;"])
                .spawn()
        };
        let process = start("nginx").or_else(|_| start("/usr/sbin/nginx")).expect("nginx starts");
        let site = format!("https://classroom.test:{}/lab/x/", secure.port());
        let nginx = Self { process, folder, site, plain_site: format!("http://{plain}/lab/x/") };
        patiently(|| TcpStream::connect(secure).ok()).expect("nginx listens");
        nginx
    }

    fn log(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn a_study_runs_under_a_sub_path_and_the_proxy_logs_no_address_or_query() {
    let (mut server, browser) = (Server::start(), Browser::open(PHONE));
    let (study, nginx) = (server.open(&recruited()), Nginx::start(&server));
    let without_slash = nginx.site.trim_end_matches('/');
    let link = format!("{without_slash}?PROLIFIC_PID=person42#/{}", study.route());
    browser.go(&link);
    consent(&browser);
    assert!(private_link(&browser).starts_with(&nginx.site));

    // A collector that is down is what fills an ordinary error log with addresses and queries.
    server.kill();
    finish(&browser, "proxied");
    browser.sees("status 502");
    assert_eq!(browser.eval("return fetch(location.href).then(reply => reply.status)"), 502);
    server.restart(&[]);
    browser.sees(CODE);
    assert_whole(&only_record(&server, &study), &study, "proxied");

    let as_owner = |path: &str, options: &str| {
        let headers = format!("headers: {{ authorization: 'Bearer {}' }}", server.token());
        browser.eval(&format!(
            "return fetch('api/{path}', {{ {headers}, {options} }}).then(r => r.status)"
        ))
    };
    assert_eq!(as_owner("studies", ""), 200);
    // A large result file gets as far as the collector, which finds that this is not one.
    let large = "method: 'POST', body: ' '.repeat(15e6)";
    assert_eq!(as_owner(&format!("studies/{}/records", study.id), large), 400);
    let plain = ureq::Agent::config_builder().max_redirects(0).proxy(None).build().new_agent();
    let reply = plain.get(format!("{}?PROLIFIC_PID=person42", nginx.plain_site)).call().unwrap();
    assert_eq!(reply.status(), 308);

    let access =
        patiently(|| Some(nginx.log("access.log")).filter(|log| log.contains("GET 308"))).unwrap();
    assert!(access.contains("PUT 502") && access.contains("PUT 200"), "{access}");
    let logs = access + &nginx.log("error.log");
    for private in ["127.0.0.1", "person42", "PROLIFIC_PID", &study.id, "Mozilla"] {
        assert!(!logs.contains(private), "{private} is in {logs}");
    }
}
