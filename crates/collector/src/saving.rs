//! A participant's saves. They go on after a study closes, so that nobody who began is cut off.

use std::sync::{Arc, Mutex, PoisonError};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use quick_cache::Weighter;
use quick_cache::unsync::Cache;
use study::wire::Standing;
use study::{Bookmark, GameId, Part, Play, Study, Work};

use crate::access::{NOT_YOURS, bearer, hash};
use crate::body::Body;
use crate::records::{Records, Stored};
use crate::{Error, Shared, now};

/// The memory for bookmarks. Someone whose bookmark is dropped has their run played from its start.
const BOOKMARK_BYTES: u64 = 128 << 20;
/// About what a tower defense in progress takes, before its actions.
const RUN_BYTES: u64 = 32 << 10;
/// The most that a byte of a replay's actions becomes once it is parsed and played.
const GROWTH: u64 = 16;

#[derive(Clone)]
struct Bytes;

impl Weighter<String, (Bookmark, u64)> for Bytes {
    fn weight(&self, _: &String, &(_, actions): &(Bookmark, u64)) -> u64 {
        RUN_BYTES + GROWTH * actions
    }
}

/// Each browser's run in progress, with the length of its actions, by the hash of its secret.
pub struct Bookmarks(Mutex<Cache<String, (Bookmark, u64), Bytes>>);

impl Bookmarks {
    pub fn new() -> Self {
        Self(Mutex::new(Cache::with_weighter(BOOKMARK_BYTES, Bytes)))
    }

    fn measure(&self, browser: &str, part: &mut Part, study: &Study, stored: &Stored) {
        let cache = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut mark = cache().remove(browser).map(|(_, (mark, _))| mark).unwrap_or_default();
        part.measure(study, stored.record.group, stored.record.seed, &mut mark);
        if let (Work::Play(Play { replay: Some(replay), .. }), false) = (&part.work, part.done) {
            cache().insert(browser.to_owned(), (mark, replay.actions.len() as u64));
        }
    }
}

#[derive(Clone)]
struct Saver {
    key: String,
    secret_hash: String,
}

impl Saver {
    /// The record and the sitting that the secret is, if it may write there.
    fn record(&self, records: &Records) -> Result<(Stored, u32), Error> {
        let stored = records.get(&self.key)?.ok_or(NOT_YOURS)?;
        let own = records.sitting(&self.secret_hash)?.filter(|(key, _)| *key == self.key);
        Ok((stored, own.ok_or(NOT_YOURS)?.1))
    }
}

enum Attempt {
    Saved(Standing),
    /// Its replay takes too long to be played while the database waits.
    Slow(Arc<Study>, Box<(Stored, Part)>),
}

pub async fn save(
    State(collector): Shared,
    Path((id, key)): Path<(String, String)>,
    headers: HeaderMap,
    Body(mut part): Body<Part>,
) -> Result<Json<Standing>, Error> {
    let saver = Saver { key, secret_hash: hash(bearer(&headers)) };
    let (shared, who) = (collector.clone(), saver.clone());
    let attempt = collector.in_study(&id, move |connection, study| {
        let records = Records::of(connection, study);
        let (stored, sitting) = who.record(&records)?;
        shared.limits.saves.check(&who.secret_hash)?;
        part.sitting = sitting;
        part.check_in(study)?;
        if stored.record.lacks(&part) {
            // A dungeon is played again in less time than it takes to store.
            if study.game() == GameId::Defense && matches!(part.work, Work::Play(_)) {
                return Ok(Attempt::Slow(study.clone(), Box::new((stored, part))));
            }
            part.measure(study, stored.record.group, stored.record.seed, &mut Bookmark::default());
        }
        write(&records, study, stored, part).map(Attempt::Saved)
    });
    let (study, (stored, mut part)) = match attempt.await? {
        Attempt::Saved(standing) => return Ok(Json(standing)),
        Attempt::Slow(study, slow) => (study, *slow),
    };
    let (shared, browser) = (collector.clone(), saver.secret_hash.clone());
    let measure = move || {
        shared.bookmarks.measure(&browser, &mut part, &study, &stored);
        part
    };
    let part = collector.limits.simulate(measure).await?;
    let finish = collector.in_study(&id, move |connection, study| {
        let records = Records::of(connection, study);
        write(&records, study, saver.record(&records)?.0, part)
    });
    finish.await.map(Json)
}

fn write(
    records: &Records,
    study: &Study,
    mut stored: Stored,
    part: Part,
) -> Result<Standing, Error> {
    if stored.record.save(part) {
        stored.record.active = now();
        records.put(&stored)?;
    }
    Ok(study.standing(&stored.record, &stored.recruiter_id))
}
