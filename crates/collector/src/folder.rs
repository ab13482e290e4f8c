//! The data folder: the database and the owner's token.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use study::Study;
use tempfile::NamedTempFile;

use crate::{Error, random_hex, schema, studies};

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Makes the folder if it is missing, for its owner's eyes only.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path)?;
        Ok(Self(path.to_owned()))
    }

    /// Refuses a folder that no collector has used, since that is usually a mistyped path.
    pub fn existing(path: &Path) -> Result<Self, Error> {
        let folder = Self(path.to_owned());
        if !folder.database().exists() {
            return Err(Error::NotFound("data folder; `playtune serve --data` makes one"));
        }
        Ok(folder)
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("playtune.sqlite")
    }

    pub fn token_file(&self) -> PathBuf {
        self.0.join("owner-token")
    }

    /// The owner's token, made on first use. It is read afresh each time, so that replacing it
    /// takes effect at once.
    pub fn token(&self) -> Result<String, Error> {
        match fs::read_to_string(self.token_file()) {
            Ok(token) if token.trim().len() >= 32 => Ok(token.trim().to_owned()),
            Ok(_) => Err(Error::Storage(
                "the owner's token is too short; run `playtune token --replace`".to_owned(),
            )),
            Err(error) if error.kind() == ErrorKind::NotFound => self.replace_token(),
            Err(error) => Err(error.into()),
        }
    }

    pub fn replace_token(&self) -> Result<String, Error> {
        let token = random_hex(24);
        let mut draft = NamedTempFile::new_in(&self.0)?;
        writeln!(draft, "{token}")?;
        draft.as_file().sync_all()?;
        draft.persist(self.token_file()).map_err(|error| error.error)?;
        Ok(token)
    }

    /// Writes a consistent copy of the database to a new file. The collector may be running.
    pub fn back_up(&self, to: &Path) -> Result<(), Error> {
        let draft = NamedTempFile::new_in(to.parent().unwrap_or(to))?;
        schema::connect(self)?.execute("VACUUM INTO ?", [draft.path().to_string_lossy()])?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(to).map_err(|error| error.error)?;
        Ok(())
    }

    /// Opens a study to participants. The collector may be running.
    pub fn open_study(&self, study: &Study) -> Result<(), Error> {
        studies::insert(&schema::open(self, u64::MAX)?, study)
    }
}
