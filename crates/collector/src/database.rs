//! One thread owns the database. Jobs that wait together share a commit, so a crowd costs few
//! syncs, and none is answered before that commit is on disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::{Error, now};

/// The most jobs in one commit.
const BATCH: usize = 128;

/// Answers a job's caller, given how its commit went.
type Answer = Box<dyn FnOnce(Result<(), Error>)>;
/// Given the open transaction, or why there is none, does its work.
type Job = Box<dyn FnOnce(Result<&Connection, Error>) -> Answer + Send>;

enum Message {
    Job(Job),
    Scrub(oneshot::Sender<Result<(), Error>>),
    Close(oneshot::Sender<()>),
}

pub struct Database(mpsc::Sender<Message>);

fn stopped<E>(_: E) -> Error {
    Error::Storage("it is shutting down".to_owned())
}

impl Database {
    pub fn start(connection: Connection) -> Self {
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || serve(connection, &messages));
        Self(sender)
    }

    /// Runs `job` atomically. If it fails it changes nothing; if it succeeds its changes are durable.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (sender, reply) = oneshot::channel();
        let job: Job = Box::new(move |transaction| {
            let result = transaction.and_then(|connection| atomically(connection, job));
            Box::new(move |commit| {
                drop(sender.send(result.and_then(|value| commit.map(|()| value))))
            })
        });
        self.0.send(Message::Job(job)).map_err(stopped)?;
        reply.await.map_err(stopped)?
    }

    /// Runs a job that deletes something, then removes every trace of it from the files.
    pub async fn erase(
        &self,
        job: impl FnOnce(&Connection) -> Result<bool, Error> + Send + 'static,
    ) -> Result<(), Error> {
        self.run(|connection| {
            if job(connection)? {
                connection.execute("INSERT INTO unscrubbed VALUES (?)", [now()])?;
            }
            Ok(())
        })
        .await?;
        let (sender, reply) = oneshot::channel();
        self.0.send(Message::Scrub(sender)).map_err(stopped)?;
        reply.await.map_err(stopped)?
    }

    pub async fn close(&self) {
        let (sender, closed) = oneshot::channel();
        let _ = self.0.send(Message::Close(sender));
        let _ = closed.await;
    }
}

fn atomically<T>(
    connection: &Connection,
    job: impl FnOnce(&Connection) -> Result<T, Error>,
) -> Result<T, Error> {
    let order = |sql| connection.prepare_cached(sql)?.execute([]);
    order("SAVEPOINT job")?;
    let result = catch_unwind(AssertUnwindSafe(|| job(connection)));
    let result = result.unwrap_or_else(|_| Err(Error::Storage("a fault in Playtune".to_owned())));
    match result {
        Ok(value) => Ok(order("RELEASE job").map(|_| value)?),
        Err(error) => {
            // On a full disk SQLite may already have undone the whole transaction.
            if !connection.is_autocommit()
                && connection.execute_batch("ROLLBACK TO job; RELEASE job").is_err()
            {
                let _ = connection.execute_batch("ROLLBACK");
            }
            Err(error)
        }
    }
}

fn serve(connection: Connection, messages: &Receiver<Message>) {
    // An erasure may have been cut short. If this fails, the next one finishes it.
    let _ = scrub(&connection);
    while let Ok(first) = messages.recv() {
        let (mut jobs, mut scrubs, mut close) = (Vec::new(), Vec::new(), None);
        for message in [first].into_iter().chain(messages.try_iter()).take(BATCH) {
            match message {
                Message::Job(job) => jobs.push(job),
                Message::Scrub(reply) => scrubs.push(reply),
                Message::Close(reply) => close = Some(reply),
            }
        }
        commit(&connection, jobs);
        for reply in scrubs {
            let _ = reply.send(scrub(&connection));
        }
        if let Some(reply) = close {
            drop(connection);
            let _ = reply.send(());
            return;
        }
    }
}

fn commit(connection: &Connection, jobs: Vec<Job>) {
    let begun = connection.execute_batch("BEGIN IMMEDIATE").map_err(Error::from);
    let transaction = || match connection.is_autocommit() {
        true => begun
            .clone()
            .and(Err(Error::Storage("another write failed, and this one with it".to_owned()))),
        false => Ok(connection),
    };
    let answers: Vec<Answer> = jobs.into_iter().map(|job| job(transaction())).collect();
    let committed = transaction().and_then(|connection| Ok(connection.execute_batch("COMMIT")?));
    if !connection.is_autocommit() {
        let _ = connection.execute_batch("ROLLBACK");
    }
    answers.into_iter().for_each(|answer| answer(committed.clone()));
}

/// Rewrites the database and empties its journal, if anything was erased since the last time.
/// `secure_delete` alone misses the copies left behind when SQLite moves rows between pages.
fn scrub(connection: &Connection) -> Result<(), Error> {
    if !connection.prepare("SELECT 1 FROM unscrubbed")?.exists([])? {
        return Ok(());
    }
    connection.execute_batch("VACUUM")?;
    if connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        return Err(Error::Storage("a backup is still reading the journal".to_owned()));
    }
    Ok(connection.execute_batch("DELETE FROM unscrubbed")?)
}
