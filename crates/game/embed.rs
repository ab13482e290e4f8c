// Shared by the build scripts of the crates that ship content.

/// Writes each `NAME.toml` in `folder` as `$OUT_DIR/NAME.json`, so that a page which only plays
/// shipped content does not have to download a TOML parser.
fn embed_toml_as_json(folder: &str) -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let (Some(name), Some("toml")) = (path.file_name(), path.extension().and_then(|e| e.to_str()))
        else {
            continue;
        };
        let table: toml::Table = toml::from_str(&std::fs::read_to_string(&path)?)?;
        std::fs::write(out.join(name).with_extension("json"), serde_json::to_string(&table)?)?;
    }
    Ok(())
}
