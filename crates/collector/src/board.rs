//! The class board: its read-only token, its short address and the teacher's reveal.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::Redirect;
use axum::routing::{get, put};
use axum::{Json, Router};
use rusqlite::{Connection, OptionalExtension, params};
use study::Study;
use study::board::Board;
use tokio::sync::Mutex;

use crate::access::{bearer, hash};
use crate::records::Records;
use crate::{Collector, Error, Shared, batches, luck, studies};

/// A board is worked out at most this often, however many screens ask for it.
const FRESH: Duration = Duration::from_millis(500);
/// Consonants that cannot be mistaken for each other or spell a word.
const LETTERS: &[u8] = b"bcdfghjkmnpqrstvwxz";
const CODE_LENGTH: usize = 6;

/// Each board as it was last worked out.
#[derive(Default)]
pub struct Latest(Mutex<HashMap<String, (Instant, Board)>>);

pub fn owner_routes() -> Router<Arc<Collector>> {
    Router::new()
        .route("/studies/{study}/board", put(set_up))
        .route("/studies/{study}/board/reveal", put(reveal).delete(reveal))
}

pub fn routes() -> Router<Arc<Collector>> {
    Router::new().route("/boards/{study}", get(show))
}

/// The route outside `/api`.
pub fn short_route() -> Router<Arc<Collector>> {
    Router::new().route("/j/{code}", get(follow))
}

/// It follows from the owner's token, so that replacing that one replaces it too.
fn token(collector: &Collector, id: &str) -> Result<String, Error> {
    Ok(hash(&format!("board {id} {}", collector.folder.token()?))[..32].to_owned())
}

fn fresh_code() -> String {
    let letter = |_| char::from(LETTERS[luck() as usize % LETTERS.len()]);
    (0..CODE_LENGTH).map(letter).collect()
}

/// A board's code, and whether its arms are revealed.
fn settings(connection: &Connection, id: &str) -> Result<Option<(String, bool)>, Error> {
    let mut query =
        connection.prepare_cached("SELECT code, revealed FROM boards WHERE study = ?")?;
    Ok(query.query_row([id], |row| row.try_into()).optional()?)
}

/// Gives a study a board if it has none, and replies with the board's token.
async fn set_up(State(collector): Shared, Path(id): Path<String>) -> Result<Json<String>, Error> {
    let insert = |connection: &Connection, study: &Arc<Study>| {
        while settings(connection, &study.id)?.is_none() {
            let sql = "INSERT OR IGNORE INTO boards (study, code) VALUES (?, ?)";
            connection.execute(sql, params![study.id, fresh_code()])?;
        }
        Ok(())
    };
    collector.in_study(&id, insert).await?;
    token(&collector, &id).map(Json)
}

async fn reveal(
    State(collector): Shared,
    method: Method,
    Path(id): Path<String>,
) -> Result<StatusCode, Error> {
    let update = move |connection: &Connection, study: &Arc<Study>| {
        let sql = "UPDATE boards SET revealed = ? WHERE study = ?";
        match connection.execute(sql, params![method == Method::PUT, study.id])? {
            0 => Err(Error::NotFound("board")),
            _ => Ok(()),
        }
    };
    collector.in_study(&id, update).await?;
    collector.boards.0.lock().await.remove(&id);
    Ok(StatusCode::NO_CONTENT)
}

async fn show(
    State(collector): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Board>, Error> {
    if hash(bearer(&headers)) != hash(&token(&collector, &id)?) {
        return Err(Error::Unauthorized("this needs the board's link, from the study's page"));
    }
    let mut latest = collector.boards.0.lock().await;
    latest.retain(|_, (made, _)| made.elapsed() < FRESH);
    if let Some((_, board)) = latest.get(&id) {
        return Ok(Json(board.clone()));
    }
    let classroom = collector.settings.classroom.clone();
    let board =
        collector.in_study(&id, |connection, study| work_out(connection, study, classroom)).await?;
    latest.insert(id, (Instant::now(), board.clone()));
    Ok(Json(board))
}

fn work_out(
    connection: &Connection,
    study: &Study,
    classroom: Option<String>,
) -> Result<Board, Error> {
    let (code, revealed) = settings(connection, &study.id)?.ok_or(Error::NotFound("board"))?;
    let summary = studies::summary(connection, study)?;
    let counted: u32 = Records::of(connection, study).balance()?.iter().sum();
    batches::fill(connection, study, summary.finished)?;
    let (total, shown) = batches::total(connection, study)?;
    let questionnaire = &study.questionnaire;
    Ok(Board {
        title: summary.title,
        game: summary.game,
        rehearsal: study.is_rehearsal(),
        closed: summary.closed,
        classroom,
        short: format!("j/{code}"),
        joined: summary.joined,
        playing: counted - summary.finished,
        finished: summary.finished,
        shown,
        components: questionnaire.components.iter().map(|c| c.name.clone()).collect(),
        scale: questionnaire.scale.clone(),
        caveat: questionnaire.caveat.clone(),
        revealed,
        series: total.series(study, revealed),
    })
}

/// Sends a short address on to its study. The target is relative, so it works under any path.
async fn follow(State(collector): Shared, Path(code): Path<String>) -> Result<Redirect, Error> {
    let cache = collector.studies.clone();
    let find = move |connection: &Connection| {
        let mut query =
            connection.prepare_cached("SELECT study FROM boards WHERE code = lower(?)")?;
        let id: Option<String> = query.query_row([code], |row| row.get(0)).optional()?;
        let id = id.ok_or(Error::NotFound("study; check the address on the board"))?;
        Ok(Redirect::to(&format!("../#/{}", cache.load(connection, &id)?.route())))
    };
    collector.database.run(find).await
}
