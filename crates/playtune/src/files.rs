//! Reads the files that users bring, and writes results without ever leaving half a file.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use game::{Document, Problem};
use study::Results;

/// Reads a document with one of its readers, as in `read(path, Dungeon::from_toml)`.
pub fn read<D: Document>(path: &Path, parse: fn(&str) -> Result<D, Problem>) -> Result<D> {
    let attempt = || -> Result<D> { Ok(parse(&read_text(path, D::MAX_BYTES, D::check_size)?)?) };
    attempt().with_context(|| path.display().to_string())
}

/// Reads a file of records, which may be as large as a whole study's.
pub fn read_records(path: &Path) -> Result<String> {
    read_text(path, Results::MAX_BYTES, Results::check_size)
        .with_context(|| path.display().to_string())
}

/// Reads just enough past `limit` for `check_size` to refuse a file that is too large.
fn read_text(
    path: &Path,
    limit: usize,
    check_size: fn(u64) -> Result<(), Problem>,
) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        bail!("this is not UTF-8 text; save it again as UTF-8");
    }
    Ok(text.into_owned())
}

/// A file that is yet to be written. Make it before long work, so that a wrong path fails at once.
pub struct Output<'a> {
    path: &'a Path,
    draft: tempfile::NamedTempFile,
}

impl<'a> Output<'a> {
    pub fn to(path: &'a Path) -> Result<Self> {
        if path.is_dir() {
            bail!("cannot write {}: it is a folder", path.display());
        }
        let folder = path.parent().unwrap_or(path);
        let draft = tempfile::Builder::new()
            .prefix(".playtune")
            .make_in(folder, |draft| File::create_new(draft));
        Ok(Self { path, draft: draft.with_context(|| format!("cannot write {}", path.display()))? })
    }

    /// Replaces the file in one step.
    pub fn write(mut self, contents: &str) -> Result<()> {
        let written = self
            .draft
            .write_all(contents.as_bytes())
            .and_then(|()| self.draft.as_file().sync_all());
        written
            .and_then(|()| Ok(self.draft.persist(self.path).map(drop)?))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}
