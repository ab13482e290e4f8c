//! What anyone with a study's link can do. Nothing here returns what a participant saved.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, put};
use axum::{Json, Router};
use game::Problem;
use rusqlite::Connection;
use study::wire::{Admission, Door, Invitation, Join};
use study::{Record, Study};

use crate::access::{NOT_YOURS, bearer, hash, record_key};
use crate::body::Body;
use crate::records::{Records, Stored};
use crate::{Collector, Error, Shared, luck, now, saving, studies};

pub fn routes() -> Router<Arc<Collector>> {
    Router::new()
        .route("/take/{study}", get(invitation).post(join))
        .route("/take/{study}/{key}", put(saving::save).delete(withdraw))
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
