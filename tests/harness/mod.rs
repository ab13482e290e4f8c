//! Starts servers and browsers, and acts as a visitor would.

mod api;
mod browser;
mod driver;
mod process;
mod server;
mod static_host;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use api::{Api, Reply, plan};
pub use browser::{Browser, DESKTOP, Device, PHONE};
pub use driver::Driver;
pub use server::{Server, playtune};
pub use static_host::{StaticHost, site};

/// A path from the root of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// Text as Windows saves it under the name "Unicode".
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Text in a Western code page.
pub fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

/// Asks until there is an answer. The deadline is for a hang, and far beyond any slow machine.
pub fn patiently<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        match attempt() {
            None if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(25)),
            answer => return answer,
        }
    }
}
