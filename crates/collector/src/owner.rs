//! What the owner's token allows.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use rusqlite::Connection;
use serde::Deserialize;
use study::wire::{Details, Overview, Summary};
use study::{HandIn, Merged, Payee, Unfrozen};

use crate::body::Body;
use crate::records::{Records, Stored};
use crate::{Collector, Error, Shared, studies};

pub fn routes() -> Router<Arc<Collector>> {
    Router::new()
        .route("/studies", get(overview))
        .route("/studies/{study}", get(details).put(open).delete(erase_study))
        .route("/studies/{study}/analysis", get(crate::analysis::answer))
        .route("/studies/{study}/close", post(close))
        .route("/studies/{study}/payees", get(payees))
        .route("/studies/{study}/records", get(page).post(import))
        .route("/studies/{study}/records/{key}", delete(erase_record))
}

async fn overview(State(collector): Shared) -> Result<Json<Overview>, Error> {
    let cache = collector.studies.clone();
    let list = move |connection: &Connection| {
        let summary = |id: &String| studies::summary(connection, &*cache.load(connection, id)?);
        studies::ids(connection)?.iter().map(summary).collect()
    };
    Ok(Json(Overview {
        studies: collector.database.run(list).await?,
        classroom: collector.settings.classroom.clone(),
    }))
}

async fn open(
    State(collector): Shared,
    Path(id): Path<String>,
    Body(Unfrozen(plan)): Body<Unfrozen>,
) -> Result<Json<Summary>, Error> {
    let study = plan.freeze(&id)?;
    let open = move |connection: &Connection| {
        studies::insert(connection, &study)?;
        studies::summary(connection, &study).map(Json)
    };
    collector.database.run(open).await
}

pub async fn details(
    State(collector): Shared,
    Path(id): Path<String>,
) -> Result<Json<Details>, Error> {
    collector
        .in_study(&id, |connection, study| {
            let (summary, withdrawn) = (
                studies::summary(connection, study)?,
                Records::of(connection, study).withdrawals()?,
            );
            Ok(Json(Details { study: (**study).clone(), summary, withdrawn }))
        })
        .await
}

async fn close(State(collector): Shared, Path(id): Path<String>) -> Result<StatusCode, Error> {
    collector
        .in_study(&id, |connection, study| studies::close(connection, study))
        .await
        .map(|()| StatusCode::NO_CONTENT)
}

async fn erase_study(
    State(collector): Shared,
    Path(id): Path<String>,
) -> Result<StatusCode, Error> {
    let cache = collector.studies.clone();
    collector
        .database
        .erase(move |connection| cache.delete(connection, &id))
        .await
        .map(|()| StatusCode::NO_CONTENT)
}

async fn payees(
    State(collector): Shared,
    Path(id): Path<String>,
) -> Result<Json<Vec<Payee>>, Error> {
    collector
        .in_study(&id, |connection, study| Records::of(connection, study).payees())
        .await
        .map(Json)
}

#[derive(Deserialize)]
struct After {
    #[serde(default)]
    after: String,
}

async fn page(
    State(collector): Shared,
    Path(id): Path<String>,
    Query(query): Query<After>,
) -> Result<impl IntoResponse, Error> {
    let page = collector
        .in_study(&id, move |connection, study| Records::of(connection, study).page(&query.after))
        .await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], page))
}

/// The file's replays are played between two visits to the database, so that saves go on meanwhile.
async fn import(
    State(collector): Shared,
    Path(id): Path<String>,
    Body(file): Body<HandIn>,
) -> Result<Json<Merged>, Error> {
    let (key, recruiter_id) = (file.record.key.clone(), file.recruiter_id.trim().to_owned());
    let import = async {
        let look = collector.in_study(&id, move |connection, study| {
            Ok((study.clone(), Records::of(connection, study).get(&key)?))
        });
        let (study, known) = look.await?;
        let merge = move || file.merge(&study, known.map(|stored| stored.record));
        let (mut record, merged) = collector.limits.simulate(merge).await??;
        let keep = collector.in_study(&id, move |connection, study| {
            let records = Records::of(connection, study);
            let Some(mut stored) = records.get(&record.key)? else {
                records.check_room()?;
                record.repeat |= records.recruited(&recruiter_id)?.is_some();
                return records.put(&Stored { record, recruiter_id });
            };
            if (stored.record.group, stored.record.seed) != (record.group, record.seed) {
                return Err(Error::Conflict("this record changed meanwhile; import it again"));
            }
            stored.record.absorb(record);
            records.put(&stored)
        });
        keep.await.map(|()| merged)
    };
    match import.await {
        Err(Error::Withdrawn) => Ok(Json(Merged::Withdrawn)),
        other => other.map(Json),
    }
}

/// For a person who asks to withdraw but has lost their private link.
async fn erase_record(
    State(collector): Shared,
    Path((id, key)): Path<(String, String)>,
) -> Result<StatusCode, Error> {
    let cache = collector.studies.clone();
    let erase = move |connection: &Connection| {
        Records::of(connection, &*cache.load(connection, &id)?).withdraw(&key)
    };
    collector.database.erase(erase).await.map(|()| StatusCode::NO_CONTENT)
}
