//! Who is asking.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use sha2::{Digest, Sha256};

use crate::{Collector, Error};

pub const NOT_YOURS: Error =
    Error::Unauthorized("this needs the secret that was issued at consent");

/// Secrets are long and random, so a plain hash protects them, and comparing hashes leaks nothing.
pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

/// The key of the record that this secret began. It follows from the secret so that a withdrawal's
/// marker also stops a late copy of the consent.
pub fn record_key(secret: &str) -> String {
    hash(&format!("record {secret}"))[..32].to_owned()
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The token or secret that a request carries; empty if it has none.
pub fn bearer(headers: &HeaderMap) -> &str {
    let value =
        text(headers, header::AUTHORIZATION.as_str()).and_then(|value| value.split_once(' '));
    value
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |(_, token)| token.trim())
}

/// Whether the request never crossed a network in the clear: it was made on this machine, or a
/// proxy on this machine received it over HTTPS.
fn is_private(peer: IpAddr, headers: &HeaderMap) -> bool {
    if !peer.to_canonical().is_loopback() {
        return false;
    }
    if headers.contains_key("x-forwarded-proto") {
        return headers.get_all("x-forwarded-proto").iter().all(|scheme| scheme == "https");
    }
    let proxied = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"];
    let host = text(headers, header::HOST.as_str()).and_then(|host| host.parse::<Authority>().ok());
    let local = |host: &str| {
        host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    !proxied.iter().any(|name| headers.contains_key(*name))
        && host.is_some_and(|host| local(host.host()))
}

pub async fn owner_only(
    State(collector): State<Arc<Collector>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, Error> {
    let token = bearer(request.headers());
    if !token.is_empty() && !is_private(peer.ip(), request.headers()) {
        return Err(Error::Forbidden(
            "the owner's token works only on the collector's own machine or over HTTPS",
        ));
    }
    if hash(token) != hash(&collector.folder.token()?) {
        return Err(Error::Unauthorized(
            "this needs the owner's token; `playtune token` prints it",
        ));
    }
    Ok(next.run(request).await)
}

#[test]
fn only_loopback_and_https_through_a_local_proxy_are_private() {
    let private = |peer: &str, headers: &[(&'static str, &'static str)]| {
        let headers = headers
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect();
        is_private(peer.parse().unwrap(), &headers)
    };
    assert!(private("127.0.0.1", &[("host", "localhost:8080")]));
    assert!(private("::1", &[("host", "[::1]:8080")]));
    assert!(private("127.0.0.1", &[("host", "lab.example"), ("x-forwarded-proto", "https")]));
    assert!(!private("192.0.2.7", &[("host", "localhost")]));
    assert!(!private("192.0.2.7", &[("host", "lab.example"), ("x-forwarded-proto", "https")]));
    assert!(!private("127.0.0.1", &[("host", "lab.example")]));
    assert!(!private("127.0.0.1", &[("host", "localhost"), ("x-forwarded-proto", "http")]));
    assert!(!private("127.0.0.1", &[("host", "localhost"), ("x-forwarded-for", "192.0.2.7")]));
}
