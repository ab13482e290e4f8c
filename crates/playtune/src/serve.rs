//! `playtune serve`.

use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use crate::site;

#[derive(clap::Args)]
pub struct Options {
    /// The port to listen on; 0 takes any free one.
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await.with_context(|| {
            format!("cannot listen on port {}; choose another with --port", options.port)
        })?;
    println!("Playtune is at http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, site::router()).await?)
}
