use std::process::Command;

use tempfile::TempDir;

use super::process::Process;
use super::repository;

/// The binary under test.
pub fn playtune() -> Command {
    Command::new(
        std::env::var_os("PLAYTUNE_BIN")
            .unwrap_or_else(|| repository("target/debug/playtune").into()),
    )
}

/// `playtune serve` on a free port, started outside the checkout.
pub struct Server {
    /// Ends with a slash.
    pub url: String,
    _process: Process,
    _folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let (process, url) = Process::start(
            playtune().args(["serve", "--port", "0"]).current_dir(&folder),
            |line| line.split(' ').find(|word| word.starts_with("http://")).map(str::to_owned),
        );
        Self { url, _process: process, _folder: folder }
    }

    /// The address of a screen, such as `at("lab/dungeon")`.
    pub fn at(&self, route: &str) -> String {
        format!("{}#/{route}", self.url)
    }
}
