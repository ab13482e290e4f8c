//! The table of studies.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use game::Document;
use rusqlite::{Connection, OptionalExtension, params};
use study::Study;
use study::wire::Summary;

use crate::records::Records;
use crate::{Collector, Error, now};

/// Studies already parsed. They never change, and only the database's thread adds or removes one.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<HashMap<String, Arc<Study>>>>);

impl Cache {
    fn lock(&self) -> std::sync::MutexGuard<'_, HashMap<String, Arc<Study>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn load(&self, connection: &Connection, id: &str) -> Result<Arc<Study>, Error> {
        if let Some(study) = self.lock().get(id) {
            return Ok(study.clone());
        }
        let study = Arc::new(serde_json::from_str::<Study>(
            &body(connection, id)?.ok_or(Error::NotFound("study"))?,
        )?);
        self.lock().insert(id.to_owned(), study.clone());
        Ok(study)
    }

    /// Deletes a study with all its records. Returns whether there was one.
    pub fn delete(&self, connection: &Connection, id: &str) -> Result<bool, Error> {
        self.lock().remove(id);
        Ok(connection.execute("DELETE FROM studies WHERE id = ?", [id])? > 0)
    }
}

impl Collector {
    /// Runs a job on one study, as [`Database::run`](crate::database::Database::run) does.
    pub(crate) async fn in_study<T: Send + 'static>(
        &self,
        id: &str,
        job: impl FnOnce(&Connection, &Arc<Study>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (cache, id) = (self.studies.clone(), id.to_owned());
        self.database.run(move |connection| job(connection, &cache.load(connection, &id)?)).await
    }
}

fn body(connection: &Connection, id: &str) -> Result<Option<String>, Error> {
    Ok(connection
        .query_row("SELECT body FROM studies WHERE id = ?", [id], |row| row.get(0))
        .optional()?)
}

/// Adding the same study again changes nothing.
pub fn insert(connection: &Connection, study: &Study) -> Result<(), Error> {
    let json = study.to_json();
    connection.execute(
        "INSERT OR IGNORE INTO studies (id, opened, body) VALUES (?, ?, ?)",
        params![study.id, now(), json],
    )?;
    if body(connection, &study.id)? != Some(json) {
        return Err(Error::Conflict(
            "another study has this id, and an open study cannot be changed",
        ));
    }
    Ok(())
}

/// Newest first.
pub fn ids(connection: &Connection) -> Result<Vec<String>, Error> {
    let mut query = connection.prepare("SELECT id FROM studies ORDER BY opened DESC")?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

pub fn close(connection: &Connection, study: &Study) -> Result<(), Error> {
    Ok(connection.execute("UPDATE studies SET closed = 1 WHERE id = ?", [&study.id]).map(drop)?)
}

pub fn is_closed(connection: &Connection, study: &Study) -> Result<bool, Error> {
    Ok(connection
        .prepare_cached("SELECT closed FROM studies WHERE id = ?")?
        .query_row([&study.id], |row| row.get(0))?)
}

pub fn summary(connection: &Connection, study: &Study) -> Result<Summary, Error> {
    let (joined, finished) = Records::of(connection, study).turnout()?;
    let query = "SELECT opened, closed FROM studies WHERE id = ?";
    Ok(connection.query_row(query, [&study.id], |row| {
        Ok(Summary {
            id: study.id.clone(),
            title: study.protocol.title.clone(),
            game: study.game(),
            opened: row.get(0)?,
            closed: row.get(1)?,
            joined,
            finished,
        })
    })?)
}
