use std::path::PathBuf;
use std::process::Command;

use game::Document;
use study::{Plan, Record, Study};
use tempfile::TempDir;

use super::process::Process;
use super::{Api, repository};

/// The binary under test.
pub fn playtune() -> Command {
    let quick_build = || repository("target/debug/playtune").into();
    Command::new(std::env::var_os("PLAYTUNE_BIN").unwrap_or_else(quick_build))
}

/// `playtune serve` on a free port, with a data folder of its own, started outside the checkout.
pub struct Server {
    /// Ends with a slash.
    pub url: String,
    pub process: Option<Process>,
    folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        let mut server = Self {
            url: "http://127.0.0.1:0/".to_owned(),
            process: None,
            folder: TempDir::new().unwrap(),
        };
        server.restart(&[]);
        server
    }

    /// Kills it without warning.
    pub fn kill(&mut self) {
        self.process = None;
    }

    /// Kills it if it runs, and starts it on the same port and data, with these further options.
    pub fn restart(&mut self, options: &[&str]) {
        self.kill();
        let mut command = playtune();
        command
            .args(["serve", "--data", "data", "--port", self.port()])
            .args(options)
            .current_dir(&self.folder);
        // For a moment the port may be lent to some other connection on this machine.
        let free =
            || std::net::TcpListener::bind(format!("127.0.0.1:{}", self.port())).ok().map(drop);
        super::patiently(free).expect("the port comes free");
        let address = |line: &str| {
            line.split(' ').find(|word| word.starts_with("http://")).map(str::to_owned)
        };
        let (process, url) = Process::start(&mut command, address);
        (self.process, self.url) = (Some(process), url);
    }

    pub fn port(&self) -> &str {
        self.url.trim_end_matches('/').rsplit(':').next().unwrap()
    }

    /// The address of a screen, such as `at("lab/dungeon")`.
    pub fn at(&self, route: &str) -> String {
        format!("{}#/{route}", self.url)
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn token(&self) -> String {
        std::fs::read_to_string(self.data().join("owner-token")).unwrap().trim().to_owned()
    }

    pub fn owner(&self) -> Api {
        Api::new(&self.url, &self.token())
    }

    /// Opens a study under a new id.
    pub fn open(&self, plan: &Plan) -> Study {
        let id = Api::secret()[..12].to_owned();
        self.owner()
            .send("PUT", &format!("studies/{id}"), &plan.to_json())
            .ok::<serde_json::Value>();
        plan.freeze(&id).unwrap()
    }

    /// Every record of a study, as its owner reads them.
    pub fn records(&self, study: &Study) -> Vec<Record> {
        let mut records: Vec<Record> = Vec::new();
        loop {
            let after = records.last().map_or("", |record| &record.key);
            let page: Vec<Record> =
                self.owner().get(&format!("studies/{}/records?after={after}", study.id)).ok();
            if page.is_empty() {
                return records;
            }
            records.extend(page);
        }
    }

    /// The most memory that it has held, where the system says.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.as_ref()?.0.id()));
        let kilobytes =
            status.ok()?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>();
        Some(kilobytes.ok()? / 1024.0)
    }

    /// Whether any file in the data folder holds these bytes, in use or not.
    pub fn has_on_disk(&self, text: &str) -> bool {
        let files = std::fs::read_dir(self.data())
            .unwrap()
            .map(|file| std::fs::read(file.unwrap().path()).unwrap());
        files.into_iter().any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }
}
