use std::path::{Path, PathBuf};

use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tower_http::services::ServeDir;

use super::repository;

/// The files that Trunk built.
pub fn site() -> PathBuf {
    std::env::var_os("PLAYTUNE_SITE").map_or_else(|| repository("target/site"), Into::into)
}

/// The site on a plain file server, under a sub-path.
pub struct StaticHost {
    /// Ends with a slash.
    pub url: String,
    _runtime: Runtime,
}

impl StaticHost {
    pub fn start() -> Self {
        Self::of(&site())
    }

    pub fn of(site: &Path) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/some/folder/", listener.local_addr().unwrap());
        let files = axum::Router::new().nest_service("/some/folder", ServeDir::new(site));
        runtime.spawn(axum::serve(listener, files).into_future());
        Self { url, _runtime: runtime }
    }
}
