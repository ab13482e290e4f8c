//! The tables of one study's records, sittings and withdrawals.

use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use study::{Payee, Record, Results, Study, Withdrawal};

use crate::{Error, now};

/// Someone who has not saved for this long no longer holds a place or counts towards the balance.
const ACTIVE_MS: u64 = 15 * 60 * 1000;
/// A page of records stops once it is this large.
const PAGE_BYTES: usize = 1 << 20;

pub struct Records<'a> {
    connection: &'a Connection,
    study: &'a Study,
}

/// A record with the recruiter ID that is kept apart from it.
pub struct Stored {
    pub record: Record,
    pub recruiter_id: String,
}

impl<'a> Records<'a> {
    pub fn of(connection: &'a Connection, study: &'a Study) -> Self {
        Self { connection, study }
    }

    fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, Error> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect::<Result<_, _>>()?)
    }

    /// Fails with [`Error::Withdrawn`] for a record that was.
    pub fn get(&self, key: &str) -> Result<Option<Stored>, Error> {
        let which = params![self.study.id, key];
        let sql = "SELECT body, recruiter_id FROM records WHERE study = ? AND key = ?";
        if let Some((body, recruiter_id)) =
            self.one(sql, which, |row| <(String, String)>::try_from(row))?
        {
            return Ok(Some(Stored { record: serde_json::from_str(&body)?, recruiter_id }));
        }
        let marker =
            self.one("SELECT 1 FROM withdrawals WHERE study = ? AND key = ?", which, |_| Ok(()))?;
        marker.map_or(Ok(None), |()| Err(Error::Withdrawn))
    }

    pub fn put(&self, Stored { record, recruiter_id }: &Stored) -> Result<(), Error> {
        let sql = "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT DO UPDATE SET finished = ?5, active = ?6, body = ?7";
        let (finished, body) = (record.is_finished(self.study), serde_json::to_string(record)?);
        let values = params![
            self.study.id,
            record.key,
            recruiter_id,
            record.group,
            finished,
            record.active,
            body
        ];
        Ok(self.connection.prepare_cached(sql)?.execute(values).map(drop)?)
    }

    /// How many have joined, and how many of them have finished.
    pub fn turnout(&self) -> Result<(u32, u32), Error> {
        let sql =
            "SELECT ifnull(sum(joined), 0), ifnull(sum(finished), 0) FROM turnout WHERE study = ?";
        Ok(self.one(sql, [&self.study.id], |row| row.try_into())?.unwrap_or_default())
    }

    /// Refuses a further record once the study holds as many as it can.
    pub fn check_room(&self) -> Result<(), Error> {
        match self.turnout()?.0 as usize >= Results::MOST_RECORDS {
            true => Err(Error::Conflict("this study is full")),
            false => Ok(()),
        }
    }

    /// The key of the first record with this recruiter ID.
    pub fn recruited(&self, id: &str) -> Result<Option<String>, Error> {
        let sql = "SELECT key FROM records WHERE study = ?1 AND recruiter_id = ?2 AND ?2 != '' ORDER BY rowid";
        self.one(sql, params![self.study.id, id], |row| row.get(0))
    }

    /// For each group, how many have finished or were active lately.
    pub fn balance(&self) -> Result<Vec<u32>, Error> {
        let sql = "SELECT finished + (SELECT count(*) FROM records
                WHERE study = ?1 AND grp = ?2 AND finished = 0 AND active > ?3)
            FROM turnout WHERE study = ?1 AND grp = ?2";
        let since = now().saturating_sub(ACTIVE_MS);
        let count = |group| self.one(sql, params![self.study.id, group, since], |row| row.get(0));
        (0..self.study.groups()).map(|group| Ok(count(group)?.unwrap_or(0))).collect()
    }

    /// The record that a secret may write to, and as which sitting.
    pub fn sitting(&self, secret_hash: &str) -> Result<Option<(String, u32)>, Error> {
        let sql = "SELECT key, number FROM sittings WHERE study = ? AND secret_hash = ?";
        self.one(sql, params![self.study.id, secret_hash], |row| row.try_into())
    }

    pub fn add_sitting(&self, secret_hash: &str, key: &str, number: u32) -> Result<(), Error> {
        let mut insert =
            self.connection.prepare_cached("INSERT INTO sittings VALUES (?, ?, ?, ?)")?;
        Ok(insert.execute(params![self.study.id, secret_hash, key, number]).map(drop)?)
    }

    /// Replaces a record with its marker. Returns whether there was one.
    pub fn withdraw(&self, key: &str) -> Result<bool, Error> {
        let which = params![self.study.id, key];
        let mark = "INSERT INTO withdrawals SELECT study, key, grp FROM records WHERE study = ? AND key = ?";
        self.connection.execute(mark, which)?;
        Ok(self.connection.execute("DELETE FROM records WHERE study = ? AND key = ?", which)? > 0)
    }

    pub fn withdrawals(&self) -> Result<Vec<Withdrawal>, Error> {
        let sql = "SELECT key, grp FROM withdrawals WHERE study = ? ORDER BY key";
        self.all(sql, [&self.study.id], |row| {
            Ok(Withdrawal { key: row.get(0)?, group: row.get(1)? })
        })
    }

    pub fn payees(&self) -> Result<Vec<Payee>, Error> {
        let sql = "SELECT recruiter_id, key, finished FROM records WHERE study = ? ORDER BY recruiter_id, key";
        self.all(sql, [&self.study.id], |row| {
            Ok(Payee { recruiter_id: row.get(0)?, key: row.get(1)?, finished: row.get(2)? })
        })
    }

    /// The next records in order of key, as a JSON array. It is empty after the last.
    pub fn page(&self, after: &str) -> Result<String, Error> {
        let mut query = self
            .connection
            .prepare("SELECT body FROM records WHERE study = ? AND key > ? ORDER BY key")?;
        let (mut rows, mut page) = (query.query(params![self.study.id, after])?, String::from("["));
        while let Some(row) = rows.next()?.filter(|_| page.len() < PAGE_BYTES) {
            page += if page.len() > 1 { "," } else { "" };
            page += &row.get::<_, String>(0)?;
        }
        Ok(page + "]")
    }
}
