//! A study's analysis, for its owner's scripts.

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use study::analysis::{Analysis, Exclusions};
use study::{Record, Work};
use tokio::task::block_in_place;

use crate::records::Records;
use crate::{Error, Shared, owner};

#[derive(Deserialize)]
pub struct Choices {
    exclude: Option<String>,
}

/// Reads a page at a time, so that participants can save in between.
pub async fn answer(
    State(collector): Shared,
    Path(id): Path<String>,
    Query(choices): Query<Choices>,
) -> Result<Json<Analysis>, Error> {
    let exclusions = choices.exclude.map_or(Ok(Exclusions::usual()), |keys| keys.parse())?;
    let mut records: Vec<Record> = Vec::new();
    loop {
        let after = records.last().map(|record| record.key.clone()).unwrap_or_default();
        let page = collector
            .in_study(&id, move |connection, study| Records::of(connection, study).page(&after))
            .await?;
        let mut page: Vec<Record> = serde_json::from_str(&page)?;
        if page.is_empty() {
            break;
        }
        // Replays are most of the bytes, and have already been measured.
        for part in page.iter_mut().flat_map(|record| &mut record.parts) {
            if let Work::Play(play) = &mut part.work {
                play.replay = None;
            }
        }
        records.extend(page);
    }
    let Json(details) = owner::details(State(collector), Path(id)).await?;
    Ok(Json(block_in_place(|| Analysis::of_results(&details.with_records(records), &exclusions))))
}
