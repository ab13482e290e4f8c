//! The programs that the tests need and only the system's package manager can supply.

use std::env::consts::OS;

use anyhow::{Context, Result};

use crate::shell::{command, run, step};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
pub const PIP: &str = "pip3";
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

struct Program {
    /// Found on the path, or at one of these paths.
    names: &'static [&'static str],
    debian: &'static str,
    /// The commands that install it elsewhere; empty where no test there needs it.
    macos: &'static str,
    windows: &'static str,
}

const PROGRAMS: &[Program] = &[
    Program {
        names: &["chromedriver"],
        debian: "chromium chromium-driver",
        macos: "brew install --cask google-chrome chromedriver",
        windows: "winget install Google.Chrome Chromium.ChromeDriver",
    },
    Program {
        names: &[
            "firefox",
            "/Applications/Firefox.app/Contents/MacOS/firefox",
            "C:/Program Files/Mozilla Firefox/firefox",
        ],
        debian: "firefox-esr",
        macos: "brew install --cask firefox",
        windows: "winget install Mozilla.Firefox",
    },
    Program { names: &["WebKitWebDriver"], debian: "webkit2gtk-driver", macos: "", windows: "" },
    Program { names: &["Xvfb"], debian: "xvfb", macos: "", windows: "" },
    Program {
        names: &["nginx", "/usr/sbin/nginx"],
        debian: "nginx",
        macos: "brew install nginx",
        windows: "",
    },
    Program { names: &["openssl"], debian: "openssl", macos: "brew install openssl", windows: "" },
    Program {
        names: &[PIP],
        debian: "python3-pip",
        macos: "brew install python",
        windows: "winget install Python.Python.3.12",
    },
    Program {
        names: &[NPM],
        debian: "npm",
        macos: "brew install node",
        windows: "winget install OpenJS.NodeJS",
    },
];

pub fn install_missing() -> Result<()> {
    let absent = |program: &&Program| program.names.iter().all(|name| which::which(name).is_err());
    let missing = PROGRAMS.iter().filter(absent).map(|program| match OS {
        "macos" => program.macos,
        "windows" => program.windows,
        _ => program.debian,
    });
    let missing: Vec<&str> = missing.filter(|remedy| !remedy.is_empty()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if matches!(OS, "macos" | "windows") {
        anyhow::bail!(
            "the tests need more programs; install them with:\n  {}",
            missing.join("\n  ")
        );
    }
    let packages = missing.join(" ");
    step(&format!("Installing {packages}"));
    let apt = |args: &str| {
        run(command("apt-get").env("DEBIAN_FRONTEND", "noninteractive").args(args.split(' ')))
    };
    apt("update").and_then(|()| apt(&format!("install --yes {packages}"))).with_context(|| {
        format!("the tests need more programs; on Debian, install them with `sudo apt-get install {packages}`")
    })
}
