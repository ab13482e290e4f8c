//! Starts the WebDriver server of each browser engine.

use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::browser::Device;
use super::process::Process;

pub struct Driver {
    pub url: String,
    pub capabilities: Value,
    _processes: Vec<Process>,
    /// For uploads, and with `downloads` inside it.
    pub files: TempDir,
}

fn folder() -> TempDir {
    let files = TempDir::new().unwrap();
    std::fs::create_dir(files.path().join("downloads")).unwrap();
    files
}

/// Starts a driver on any free port, which it prints after `words`.
fn listen(program: &str, options: &[&str], words: &str) -> (Process, String) {
    Process::start(Command::new(program).args(options).stderr(Stdio::null()), |line| {
        Some(format!("http://127.0.0.1:{}", line.split_once(words)?.1.trim_end_matches('.')))
    })
}

impl Driver {
    pub fn chromium(device: Device, mut preferences: Value) -> Self {
        let (process, url) = listen("chromedriver", &["--port=0"], "successfully on port ");
        let files = folder();
        preferences["download.default_directory"] = json!(files.path().join("downloads"));
        preferences["profile.default_content_setting_values.automatic_downloads"] = json!(1);
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--disable-component-update",
            "--force-prefers-reduced-motion",
            // Otherwise it ignores a script that changes the address over 200 times in 10 seconds.
            "--disable-ipc-flooding-protection",
            // A name for this machine that is not a secure context, as a classroom's address is not.
            "--host-resolver-rules=MAP classroom.test 127.0.0.1",
        ];
        // Chromium refuses to run its sandbox as root, which is what containers often are.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&files.path().metadata().unwrap()) == 0 {
            args.push("--no-sandbox");
        }
        let Device { width, height, touch } = device;
        let metrics = json!({ "width": width, "height": height, "touch": touch, "mobile": touch });
        let options = json!({ "args": args, "prefs": preferences, "mobileEmulation": { "deviceMetrics": metrics } });
        let capabilities = json!({ "goog:chromeOptions": options, "acceptInsecureCerts": true });
        Self { url, capabilities, _processes: vec![process], files }
    }

    pub fn firefox() -> Self {
        let (process, url) =
            listen("geckodriver", &["--port=0", "--websocket-port=0"], "Listening on 127.0.0.1:");
        let options = json!({ "args": ["-headless"], "prefs": { "ui.prefersReducedMotion": 1 } });
        Self {
            url,
            capabilities: json!({ "moz:firefoxOptions": options }),
            _processes: vec![process],
            files: folder(),
        }
    }

    /// WebKitGTK, on a virtual screen of its own.
    #[cfg(target_os = "linux")]
    pub fn webkit() -> Self {
        use std::net::{TcpListener, TcpStream};

        let mut screen = Command::new("Xvfb");
        screen.args(["-displayfd", "1", "-screen", "0", "1280x900x24"]).stderr(Stdio::null());
        let (screen, display) = Process::start(&mut screen, |number| Some(format!(":{number}")));
        let (files, address) =
            (folder(), TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
        let mut driver = Command::new("WebKitWebDriver");
        driver
            .arg(format!("--port={}", address.port()))
            .env("DISPLAY", display)
            .env("HOME", files.path());
        driver.env("GDK_BACKEND", "x11").env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        let driver = Process(
            driver
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("WebKitWebDriver starts"),
        );
        super::patiently(|| TcpStream::connect(address).ok()).expect("WebKitWebDriver listens");
        Self {
            url: format!("http://{address}"),
            capabilities: json!({}),
            _processes: vec![driver, screen],
            files,
        }
    }
}
