//! Tells the compiler which folder holds the site, after building it unless `PLAYTUNE_SITE`
//! names one that is ready.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, exit};

const TOOLS: &str = "Could not build Playtune's site. In a checkout, `cargo xtask build` installs \
what is missing. Otherwise install the tools with:

    rustup target add wasm32-unknown-unknown
    cargo install --locked trunk@0.21.14
    cargo install --locked wasm-bindgen-cli@0.2.132
";

fn main() {
    println!("cargo::rerun-if-env-changed=PLAYTUNE_SITE");
    let site = env::var_os("PLAYTUNE_SITE").map_or_else(build_site, PathBuf::from);
    assert!(site.join("index.html").exists(), "{} holds no site", site.display());
    if env::var_os("PLAYTUNE_SITE").is_some() {
        println!("cargo::rerun-if-changed={}", site.join("index.html").display());
    }
    println!("cargo::rustc-env=SITE_FOLDER={}", site.display());
}

fn build_site() -> PathBuf {
    let root =
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("a crate in crates/");
    for source in ["Cargo.lock", "Trunk.toml", "index.html", "crates", "samples", "web"] {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let path = env::var_os("PATH").unwrap_or_default();
    let path = [root.join("target/tools/bin")].into_iter().chain(env::split_paths(&path));
    let mut trunk = Command::new("trunk");
    trunk
        .current_dir(root)
        .args(["build", "--release", "--offline", "--dist"])
        .arg(out.join("site"));
    trunk.env("PATH", env::join_paths(path).expect("PATH splits and joins"));
    // The outer build holds the lock on its own target folder, and its flags are not for wasm.
    trunk.env("CARGO_TARGET_DIR", out.join("target"));
    for name in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "NO_COLOR"] {
        trunk.env_remove(name);
    }
    if !trunk.status().is_ok_and(|status| status.success()) {
        eprintln!("{TOOLS}");
        exit(1);
    }
    out.join("site")
}
