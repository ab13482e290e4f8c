//! Opens the database and brings it to today's schema.

use std::fs::OpenOptions;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use crate::{Error, Folder};

/// Step `n` takes the schema from version `n` to `n + 1`. A released step is never edited.
const MIGRATIONS: &[&str] =
    &[include_str!("schema/1.sql"), include_str!("schema/2.sql"), include_str!("schema/3.sql")];

pub fn connect(folder: &Folder) -> Result<Connection, Error> {
    // SQLite gives its journal the permissions of this file.
    if !folder.database().exists() {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(folder.database())?;
    }
    let connection = Connection::open(folder.database())?;
    connection.busy_timeout(Duration::from_secs(5))?;
    connection.set_prepared_statement_cache_capacity(32);
    Ok(connection)
}

pub fn open(folder: &Folder, most_bytes: u64) -> Result<Connection, Error> {
    let mut connection = connect(folder)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;",
    )?;
    migrate(&mut connection, MIGRATIONS)?;
    let page: u64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    connection.pragma_update(None, "max_page_count", (most_bytes / page).clamp(1, 1 << 30))?;
    Ok(connection)
}

fn migrate(connection: &mut Connection, steps: &[&str]) -> Result<(), Error> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: usize = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(missing) = steps.get(version..) else {
        return Err(Error::Storage(format!(
            "the database is version {version}, which needs a newer Playtune"
        )));
    };
    for (done, step) in (version + 1..).zip(missing) {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", done)?;
    }
    Ok(transaction.commit()?)
}

#[test]
fn migrations_keep_data_run_once_and_are_all_or_nothing() {
    let mut database = Connection::open_in_memory().unwrap();
    let steps =
        ["CREATE TABLE t (a); INSERT INTO t VALUES (1)", "UPDATE t SET a = a + 10", "nonsense"];
    let value = |database: &Connection| {
        database.query_row("SELECT a FROM t", [], |row| row.get::<_, i32>(0)).unwrap()
    };
    migrate(&mut database, &steps[..1]).unwrap();
    assert!(migrate(&mut database, &steps).is_err());
    assert_eq!(value(&database), 1);
    migrate(&mut database, &steps[..2]).unwrap();
    migrate(&mut database, &steps[..2]).unwrap();
    assert_eq!(value(&database), 11);
    assert!(
        migrate(&mut database, &steps[..1])
            .unwrap_err()
            .to_string()
            .contains("needs a newer Playtune")
    );
}
