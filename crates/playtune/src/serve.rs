//! `playtune serve`.

use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use collector::{Collector, Folder, Settings};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::oneshot;

use crate::site;

/// How long requests under way get to finish when the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Options {
    /// The port to listen on; 0 takes any free one.
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Collect studies' records in this folder, which is made if it is missing.
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let other devices on the local network in, and print their address and its QR code.
    #[arg(long)]
    classroom: bool,
    /// Treat the database as full at this many megabytes.
    #[arg(long, value_name = "MB", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    database_limit: u32,
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    let host = if options.classroom { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = listen((host, options.port).into()).with_context(|| {
        format!("cannot listen on port {}; choose another with --port", options.port)
    })?;
    let port = listener.local_addr()?.port();
    let here = format!("http://127.0.0.1:{port}/");
    let mut greeting = format!("Playtune is at {here}\n");

    let classroom = options.classroom.then(local_ip_address::local_ip).transpose();
    let classroom = classroom
        .context("this machine is not on a network")?
        .map(|ip| format!("http://{ip}:{port}/"));
    if let Some(address) = &classroom {
        let code = QrCode::new(address)?
            .render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build();
        greeting += &format!("On this network it is at {address}\n\n{code}\n");
    }

    let (mut router, mut collector) = (site::router(), None);
    if let Some(path) = &options.data {
        let settings = Settings { classroom, most_bytes: u64::from(options.database_limit) << 20 };
        let unusable = || format!("cannot keep data in {}", path.display());
        let folder = Folder::create(path).with_context(unusable)?;
        let opened =
            collector.insert(Collector::open(folder.clone(), settings).with_context(unusable)?);
        router = router.merge(opened.router());
        // Anything but a terminal may be a log that others read.
        greeting += &match std::io::stdout().is_terminal() {
            true => format!("To run studies, open {here}#/studies?token={}\n", folder.token()?),
            false => {
                format!("The owner's token for studies is in {}\n", folder.token_file().display())
            }
        };
    }

    let told_to_stop = stop_signal()?;
    print!("{greeting}");
    let (stop, stopping) = oneshot::channel::<()>();
    let server = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>());
    let server =
        tokio::spawn(server.with_graceful_shutdown(async { drop(stopping.await) }).into_future());
    told_to_stop.await;
    drop(stop);
    let _ = tokio::time::timeout(GRACE, server).await;
    if let Some(collector) = collector {
        collector.close().await;
    }
    Ok(())
}

/// Listens with room for a whole lecture hall to connect in the same instant.
fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let _ = rlimit::increase_nofile_limit(16_384);
    let socket = TcpSocket::new_v4()?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_nodelay(true)?;
    socket.bind(address)?;
    socket.listen(4096)
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
