//! Turns what Trunk staged into the site: two style sheets, one boot script, and every file but
//! index.html named after its contents, so that no cache can mix two releases.

use std::env;
use std::fmt::Write as _;
use std::fs;
use std::io::BufWriter;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::reorder;
use crate::shell::root;

/// The folders whose styles a player needs. Every page gets those, and the other modules add the rest.
const PLAYERS: &[&str] = &[
    "style",
    "src/defense/art",
    "src/defense/play",
    "src/dungeon/art",
    "src/dungeon/play",
    "src/journey",
    "src/parts",
    "src/shell",
    "src/stage",
    "src/survey",
    "src/take",
];

/// Ends a module's script, which then does not start until a style sheet has come.
const ADD_SHEET: &str = "
await new Promise((onload, onerror) => document.head.append(Object.assign(
    document.createElement('link'),
    { rel: 'stylesheet', href: new URL('SHEET', import.meta.url).href, onload, onerror },
)));
";

struct Site {
    folder: PathBuf,
    release: bool,
}

pub fn staged_site() -> Result<()> {
    let folder = env::var_os("TRUNK_STAGING_DIR")
        .context("Trunk runs this command; use `cargo xtask build`")?;
    let site = Site { folder: folder.into(), release: env::var("TRUNK_PROFILE")? == "release" };
    fs::create_dir_all(site.folder.join("assets"))?;

    let web = root().join("web");
    let (mut style, mut whole) = (Vec::new(), Vec::new());
    for sheet in [files(&web, "style/*.css")?, files(&web, "src/**/*.css")?].concat() {
        let rules = fs::read(&sheet)?;
        if PLAYERS.iter().any(|folder| sheet.starts_with(web.join(folder))) {
            style.extend(&rules);
        }
        whole.extend(rules);
    }
    let add_whole = ADD_SHEET.replace("SHEET", &site.add("whole.css", &whole)?);

    let mut modules = String::new();
    for wasm in files(&site.folder, "*_bg.wasm")? {
        let name = file_name(&wasm).replace("_bg.wasm", "");
        let script = format!("{name}.js");
        let mut glue = take(&site.folder.join(&script))?;
        if ["lab", "research"].contains(&name.as_str()) {
            glue.extend(add_whole.bytes());
        }
        let glue = site.add(&script, &glue)?;
        let code = if site.release { reorder::by_name(&take(&wasm)?)? } else { take(&wasm)? };
        let code = site.add(&format!("{name}.wasm"), &code)?;
        write!(modules, "{name}: ['./{glue}', './{code}'], ")?;
    }
    let boot = fs::read_to_string(web.join("boot.js"))?.replace("/* modules */", &modules);

    let mut assets =
        vec![("boot.js".to_owned(), boot.into_bytes()), ("site.css".to_owned(), style)];
    for picture in files(&web, "pictures/*")? {
        assets.push((file_name(&picture), fs::read(&picture)?));
    }
    let mut page = fs::read_to_string(site.folder.join("index.html"))?;
    for (file, contents) in assets {
        let hashed = site.add(&file, &contents)?;
        page = page.replace(&format!("assets/{file}"), &format!("assets/{hashed}"));
    }
    site.write("index.html", page.as_bytes())
}

/// The matching files, in alphabetical order.
fn files(folder: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    // Trunk names its folder in Windows' verbatim form, which `glob` cannot escape.
    let folder = folder.to_string_lossy();
    let folder = glob::Pattern::escape(folder.trim_start_matches(r"\\?\"));
    Ok(glob::glob(&format!("{folder}/{pattern}"))?.collect::<Result<_, _>>()?)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn take(path: &Path) -> Result<Vec<u8>> {
    let contents = fs::read(path).with_context(|| format!("could not read {}", path.display()))?;
    fs::remove_file(path)?;
    Ok(contents)
}

impl Site {
    /// Stores an asset and returns its file name.
    fn add(&self, file: &str, contents: &[u8]) -> Result<String> {
        let hash: String =
            Sha256::digest(contents)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let file = file.replacen('.', &format!("-{hash}."), 1);
        self.write(&format!("assets/{file}"), contents)?;
        Ok(file)
    }

    fn write(&self, file: &str, contents: &[u8]) -> Result<()> {
        fs::write(self.folder.join(file), contents)?;
        if !self.release {
            return Ok(());
        }
        let create = |extension| fs::File::create(self.folder.join(format!("{file}.{extension}")));
        let (gz, mut br) = (create("gz")?, create("br")?);
        std::thread::scope(|scope| {
            // Plain HTTP and many static hosts get gzip, which Zopfli makes smaller than zlib can.
            let options = zopfli::Options {
                iteration_count: NonZeroU64::MIN.saturating_add(1),
                ..Default::default()
            };
            let gzip = scope.spawn(move || {
                zopfli::compress(options, zopfli::Format::Gzip, contents, BufWriter::new(gz))
            });
            brotli::BrotliCompress(&mut { contents }, &mut br, &Default::default())?;
            Ok(gzip.join().expect("Zopfli does not panic")?)
        })
    }
}
