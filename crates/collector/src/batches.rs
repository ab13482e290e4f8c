//! Puts people who have finished into the fixed batches that a class board shows.

use rusqlite::{Connection, params};
use study::board::{BATCH, Tally};
use study::{Record, Study};

use crate::Error;
use crate::records::Records;

/// The most records that one look takes in, so that a large study does not hold up saves.
const AT_ONCE: usize = 500;

/// Seats those who have finished since the last time, in the order in which they did.
pub fn fill(connection: &Connection, study: &Study, finished: u32) -> Result<(), Error> {
    let mut seated = connection.prepare_cached("SELECT count(*) FROM seats WHERE study = ?")?;
    if seated.query_row([&study.id], |row| row.get::<_, u32>(0))? == finished {
        return Ok(());
    }
    let mut unseen = connection.prepare_cached(
        "SELECT key FROM records AS r WHERE study = ? AND finished
         AND NOT EXISTS (SELECT 1 FROM seats WHERE study = r.study AND key = r.key)
         ORDER BY active, rowid LIMIT ?",
    )?;
    let keys = unseen.query_map(params![study.id, AT_ONCE], |row| row.get(0))?;
    for key in keys.collect::<Result<Vec<String>, _>>()? {
        let queue = Tally::of(study, &record(connection, study, &key)?).map(|(queue, _)| queue);
        let mut seat = connection.prepare_cached("INSERT INTO seats VALUES (?, ?, ?, NULL)")?;
        seat.execute(params![study.id, key, queue])?;
        if let Some(queue) = queue {
            seal(connection, study, queue)?;
        }
    }
    Ok(())
}

fn record(connection: &Connection, study: &Study, key: &str) -> Result<Record, Error> {
    Ok(Records::of(connection, study).get(key)?.ok_or(Error::NotFound("record"))?.record)
}

/// Makes a batch of a queue, if it is long enough.
fn seal(connection: &Connection, study: &Study, queue: u32) -> Result<(), Error> {
    let mut waiting =
        connection.prepare_cached("SELECT key FROM seats WHERE study = ? AND queue = ?")?;
    let keys = waiting.query_map(params![study.id, queue], |row| row.get(0))?;
    let keys: Vec<String> = keys.collect::<Result<_, _>>()?;
    if keys.len() < BATCH {
        return Ok(());
    }
    let mut sum = Tally::empty(study);
    for key in keys {
        let own = Tally::of(study, &record(connection, study, &key)?);
        sum.add(&own.expect("a finished record does not change").1);
    }
    let insert = "INSERT INTO batches (study, tally) VALUES (?, ?)";
    connection.execute(insert, params![study.id, serde_json::to_string(&sum)?])?;
    let update = "UPDATE seats SET queue = NULL, batch = ? WHERE study = ? AND queue = ?";
    connection.execute(update, params![connection.last_insert_rowid(), study.id, queue])?;
    Ok(())
}

/// The sum of all batches, and how many people are in them.
pub fn total(connection: &Connection, study: &Study) -> Result<(Tally, u32), Error> {
    let mut query = connection.prepare_cached("SELECT tally FROM batches WHERE study = ?")?;
    let (mut total, mut people) = (Tally::empty(study), 0);
    for tally in query.query_map([&study.id], |row| row.get::<_, String>(0))? {
        total.add(&serde_json::from_str(&tally?)?);
        people += BATCH as u32;
    }
    Ok((total, people))
}
