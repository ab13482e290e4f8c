//! Requests to the collector that served this page.

use std::fmt::{self, Display};

use game::{Document, Problem};
use gloo::timers::callback::Timeout;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Headers, RequestInit, Response};

/// How long a request may take, before the time allowed for sending its body.
const PATIENCE_MS: u32 = 20_000;
/// The slowest upload that is waited for, in bytes a millisecond.
const SLOWEST: usize = 5;

/// Why a request did not succeed.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The HTTP status; 0 when no whole reply came in time.
    pub status: u16,
    pub problem: Problem,
    /// Whether the collector gave this answer, rather than a proxy, a static host or nobody.
    pub from_collector: bool,
}

impl Failure {
    fn elsewhere(status: u16) -> Self {
        let message = match status {
            0 => "the collector could not be reached".to_owned(),
            _ => format!("the collector did not answer (status {status})"),
        };
        Self { status, problem: Problem::new(message), from_collector: false }
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        !self.from_collector || matches!(self.status, 408 | 429 | 500..)
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.fmt(f)
    }
}

#[derive(Clone)]
pub struct Request {
    method: &'static str,
    path: String,
    bearer: String,
    body: Option<String>,
}

impl Request {
    /// `path` follows `api/`, which is relative to the page.
    pub fn new(method: &'static str, path: &str) -> Self {
        Self { method, path: format!("api/{path}"), bearer: String::new(), body: None }
    }

    pub fn get(path: &str) -> Self {
        Self::new("GET", path)
    }

    #[must_use]
    pub fn bearer(self, token: &str) -> Self {
        Self { bearer: token.to_owned(), ..self }
    }

    #[must_use]
    pub fn body(self, document: &impl Document) -> Self {
        Self { body: Some(document.to_json()), ..self }
    }

    /// Sends it, and gives the text of a successful reply.
    pub async fn text(&self) -> Result<String, Failure> {
        match self.exchange().await.map_err(|_| Failure::elsewhere(0))? {
            (200..300, text) => Ok(text),
            (status, text) => Err(match serde_json::from_str(&text) {
                Ok(problem) => Failure { status, problem, from_collector: true },
                Err(_) => Failure::elsewhere(status),
            }),
        }
    }

    /// Sends it, and reads the reply. A page from a network's sign-in portal is no success.
    pub async fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_str(&self.text().await?).map_err(|_| Failure::elsewhere(200))
    }

    async fn exchange(&self) -> Result<(u16, String), JsValue> {
        let (options, headers) = (RequestInit::new(), Headers::new()?);
        if !self.bearer.is_empty() {
            headers.set("authorization", &format!("Bearer {}", self.bearer))?;
        }
        if let Some(body) = &self.body {
            headers.set("content-type", "application/json")?;
            options.set_body(&body.into());
        }
        let abort = AbortController::new()?;
        options.set_method(self.method);
        options.set_headers(&headers);
        options.set_signal(Some(&abort.signal()));
        let upload_ms = (self.body.as_ref().map_or(0, String::len) / SLOWEST) as u32;
        let _deadline = Timeout::new(PATIENCE_MS + upload_ms, move || abort.abort());
        let fetched = gloo::utils::window().fetch_with_str_and_init(&self.path, &options);
        let response: Response = JsFuture::from(fetched).await?.unchecked_into();
        let text = JsFuture::from(response.text()?).await?;
        Ok((response.status(), text.as_string().unwrap_or_default()))
    }
}
