//! Packs a release: the binary for this machine, and the static site.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::build::{self, Profile};
use crate::shell::{root, target};

const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

pub fn archives() -> Result<()> {
    let binary = build::binary(Profile::Release)?;
    let companions = ["README.md", "deploy", "docs", "samples"].map(|name| root().join(name));
    pack(&format!("{OS}-{ARCH}"), [binary].into_iter().chain(companions))?;
    let site =
        fs::read_dir(build::site())?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    pack("site", site)
}

/// Writes an archive that unpacks into one folder of its own name.
fn pack(kind: &str, contents: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let name = PathBuf::from(format!("playtune-{}-{kind}", env!("CARGO_PKG_VERSION")));
    fs::create_dir_all(target().join("dist"))?;
    let path = target().join("dist").join(name.with_added_extension("tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    for source in contents.into_iter().chain(LICENCES.map(|licence| root().join(licence))) {
        let inside = name.join(source.file_name().unwrap_or_default());
        if source.is_dir() {
            archive.append_dir_all(inside, source)?;
        } else {
            archive.append_path_with_name(source, inside)?;
        }
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
