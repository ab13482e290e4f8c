//! What anyone with a study's link can do. Nothing here returns what a participant saved.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, put};
use axum::{Json, Router};
use game::Problem;
use rusqlite::Connection;
use study::wire::{Admission, Door, Invitation, Join, Standing};
use study::{Part, Record, Study};

use crate::access::{bearer, hash, record_key};
use crate::body::Body;
use crate::records::{Records, Stored};
use crate::{Collector, Error, now, studies};

type Shared = State<Arc<Collector>>;

const NOT_YOURS: Error = Error::Unauthorized("this needs the secret that was issued at consent");

pub fn routes() -> Router<Arc<Collector>> {
    Router::new()
        .route("/take/{study}", get(invitation).post(join))
        .route("/take/{study}/{key}", put(save).delete(withdraw))
}

fn luck() -> u32 {
    getrandom::u32().expect("the system has a random source")
}

/// The group for a newcomer, or why there is none.
fn place(connection: &Connection, study: &Study) -> Result<Result<u32, Door>, Error> {
    if studies::is_closed(connection, study)? {
        return Ok(Err(Door::Closed));
    }
    Ok(study.assign(&Records::of(connection, study).balance()?, luck()).ok_or(Door::Full))
}

async fn invitation(
    State(collector): Shared,
    Path(id): Path<String>,
) -> Result<Json<Invitation>, Error> {
    let invite = |connection: &Connection, study: &Arc<Study>| {
        Ok(Json(study.invitation(place(connection, study)?.err().unwrap_or(Door::Open))))
    };
    collector.in_study(&id, invite).await
}

async fn join(
    State(collector): Shared,
    Path(id): Path<String>,
    Body(join): Body<Join>,
) -> Result<Json<Admission>, Error> {
    let limited = collector.clone();
    let admit = move |connection: &Connection, study: &Arc<Study>| {
        limited.limits.joins.check(&study.id)?;
        let (stored, sitting) = admit(connection, study, join)?;
        Ok(Json(study.admission(&stored.record, sitting, &stored.recruiter_id)))
    };
    collector.in_study(&id, admit).await
}

/// Finds or makes the record for a consent, and says which sitting this browser is.
fn admit(connection: &Connection, study: &Study, join: Join) -> Result<(Stored, u32), Error> {
    let records = Records::of(connection, study);
    let (secret_hash, key) = (hash(&join.secret), record_key(&join.secret));
    if let Some((key, sitting)) = records.sitting(&secret_hash)? {
        return Ok((records.get(&key)?.ok_or(NOT_YOURS)?, sitting));
    }
    // This fails for a late copy of the consent of someone who has withdrawn.
    records.get(&key)?;
    let recruiter_id = join.recruiter_id.trim().to_owned();
    study.protocol.recruiter.check_id(&recruiter_id)?;

    let stored = match records.recruited(&recruiter_id)? {
        Some(earlier) => {
            let mut stored = records.get(&earlier)?.ok_or(NOT_YOURS)?;
            if stored.record.sittings == Record::MOST_SITTINGS {
                return Err(Error::Conflict("this ID has been used in too many browsers"));
            }
            stored.record.sittings += 1;
            stored.record.active =
                if stored.record.is_finished(study) { stored.record.active } else { now() };
            stored
        }
        None => {
            join.intake
                .check(&study.protocol.questions)
                .map_err(|problem| problem.inside("intake"))?;
            if !join.intake.is_admitted(&study.protocol.questions) {
                return Err(Problem::at(
                    "intake",
                    "these answers do not meet the study's conditions",
                )
                .into());
            }
            let group = place(connection, study)?.map_err(|door| match door {
                Door::Closed => Error::Conflict("this study has closed"),
                Door::Open | Door::Full => Error::Conflict("this study is full"),
            })?;
            records.check_room()?;
            Stored { record: Record::new(key, group, luck(), now(), join.intake), recruiter_id }
        }
    };
    let sitting = stored.record.sittings - 1;
    records.put(&stored)?;
    records.add_sitting(&secret_hash, &stored.record.key, sitting)?;
    Ok((stored, sitting))
}

/// The record at `key` and the sitting that a secret is, if it may write there.
fn writable(records: &Records, key: &str, secret_hash: &str) -> Result<(Stored, u32), Error> {
    let stored = records.get(key)?.ok_or(NOT_YOURS)?;
    let (_, sitting) =
        records.sitting(secret_hash)?.filter(|(own, _)| own == key).ok_or(NOT_YOURS)?;
    Ok((stored, sitting))
}

/// Saves go on after a study closes, so that nobody who began is cut off.
async fn save(
    State(collector): Shared,
    Path((id, key)): Path<(String, String)>,
    headers: HeaderMap,
    Body(mut part): Body<Part>,
) -> Result<Json<Standing>, Error> {
    let secret_hash = hash(bearer(&headers));
    let (asked_key, asked_hash) = (key.clone(), secret_hash.clone());
    let (study, Stored { record, .. }, sitting) = collector
        .in_study(&id, move |connection, study| {
            let (stored, sitting) =
                writable(&Records::of(connection, study), &asked_key, &asked_hash)?;
            Ok((study.clone(), stored, sitting))
        })
        .await?;
    collector.limits.saves.check(&secret_hash)?;
    part.sitting = sitting;
    part.check_in(&study)?;
    let part = collector
        .limits
        .simulate(move || {
            part.measure(&study, record.group, record.seed);
            part
        })
        .await?;
    collector
        .in_study(&id, move |connection, study| {
            let records = Records::of(connection, study);
            let (mut stored, _) = writable(&records, &key, &secret_hash)?;
            if stored.record.save(part) {
                stored.record.active = now();
                records.put(&stored)?;
            }
            Ok(Json(study.standing(&stored.record, &stored.recruiter_id)))
        })
        .await
}

async fn withdraw(
    State(collector): Shared,
    Path((id, key)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<StatusCode, Error> {
    // Only the secret from the consent gives the key; one gained with a recruiter ID does not.
    if record_key(bearer(&headers)) != key {
        return Err(NOT_YOURS);
    }
    let limited = collector.clone();
    let erase = move |connection: &Connection| {
        let study = limited.studies.load(connection, &id)?;
        let erased = Records::of(connection, &study).withdraw(&key)?;
        if erased {
            limited.limits.withdrawals.check(&id)?;
        }
        Ok(erased)
    };
    collector.database.erase(erase).await.map(|()| StatusCode::NO_CONTENT)
}
