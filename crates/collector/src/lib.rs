//! Collects a study's records over HTTP, in SQLite.
//!
//! A success is sent only for what is on disk, and every write can be repeated safely. No address
//! is stored or logged.

mod access;
mod analysis;
mod batches;
mod board;
mod body;
mod database;
mod error;
mod folder;
mod limits;
mod owner;
mod participant;
mod records;
mod saving;
mod schema;
mod studies;

use std::sync::Arc;
use std::time::SystemTime;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderValue, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;

use crate::database::Database;
pub use crate::error::Error;
pub use crate::folder::Folder;
use crate::limits::Limits;

#[derive(Clone, Debug)]
pub struct Settings {
    /// The site's address on the classroom's network, for the owner's links.
    pub classroom: Option<String>,
    /// Past this size the database counts as full.
    pub most_bytes: u64,
}

pub struct Collector {
    folder: Folder,
    settings: Settings,
    database: Database,
    studies: studies::Cache,
    limits: Limits,
    boards: board::Latest,
    bookmarks: saving::Bookmarks,
}

type Shared = State<Arc<Collector>>;

impl Collector {
    /// Opens the folder's database, making or migrating it as needed.
    pub fn open(folder: Folder, settings: Settings) -> Result<Arc<Self>, Error> {
        folder.token()?;
        let database = Database::start(schema::open(&folder, settings.most_bytes)?);
        Ok(Arc::new(Self {
            folder,
            settings,
            database,
            studies: Default::default(),
            limits: Limits::new(),
            boards: Default::default(),
            bookmarks: saving::Bookmarks::new(),
        }))
    }

    /// The routes under `/api`, and short addresses. Serve them with `ConnectInfo<SocketAddr>`.
    pub fn router(self: &Arc<Self>) -> Router {
        let owner = owner::routes()
            .merge(board::owner_routes())
            .route_layer(from_fn_with_state(self.clone(), access::owner_only));
        let api = participant::routes()
            .merge(board::routes())
            .merge(owner)
            .fallback(async || Error::NotFound("address"));
        board::short_route().nest("/api", api.layer(map_response(private))).with_state(self.clone())
    }

    /// Finishes the writes in hand and leaves the database as one file.
    pub async fn close(&self) {
        self.database.close().await;
    }
}

async fn private(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static("default-src 'none'"));
    response
}

/// Milliseconds since 1970.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

fn luck() -> u32 {
    getrandom::u32().expect("the system has a random source")
}

/// `bytes` random bytes, in hexadecimal.
pub fn random_hex(bytes: usize) -> String {
    let mut random = vec![0; bytes];
    getrandom::fill(&mut random).expect("the system has a random source");
    hex::encode(random)
}
