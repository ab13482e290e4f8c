use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use game::Document;
use serde::de::DeserializeOwned;
use study::Plan;
use ureq::Agent;
use ureq::http::Request;

/// A small study of the dungeon, for a test to change as it needs.
pub fn plan() -> Plan {
    Plan::from_toml(include_str!("plan.toml")).unwrap()
}

/// A client of the collector that carries one token or secret.
#[derive(Clone)]
pub struct Api {
    pub agent: Agent,
    pub site: String,
    pub bearer: String,
    pub headers: Vec<(&'static str, &'static str)>,
}

#[derive(Debug)]
pub struct Reply {
    /// 0 when no reply came.
    pub status: u16,
    pub text: String,
}

impl Api {
    pub fn new(site: &str, bearer: &str) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None);
        let config = config
            .timeout_global(Some(Duration::from_secs(90)))
            .input_buffer_size(16 << 10)
            .output_buffer_size(16 << 10);
        Self {
            agent: config.build().into(),
            site: site.to_owned(),
            bearer: bearer.to_owned(),
            headers: Vec::new(),
        }
    }

    /// A new secret, as a browser would make one.
    pub fn secret() -> String {
        let random = RandomState::new();
        format!("{:016x}{:016x}", random.hash_one(1), random.hash_one(2))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    /// `path` follows `api/`.
    pub fn send(&self, method: &str, path: &str, body: &str) -> Reply {
        let mut request = Request::builder().method(method).uri(format!("{}api/{path}", self.site));
        if !self.bearer.is_empty() {
            request = request.header("authorization", format!("Bearer {}", self.bearer));
        }
        let request = self
            .headers
            .iter()
            .fold(request, |request, &(name, value)| request.header(name, value));
        let reply = self.agent.run(request.body(body).unwrap()).and_then(|mut reply| {
            Ok(Reply { status: reply.status().as_u16(), text: reply.body_mut().read_to_string()? })
        });
        reply.unwrap_or_else(|error| Reply { status: 0, text: error.to_string() })
    }
}

impl Reply {
    #[track_caller]
    pub fn ok<T: DeserializeOwned>(self) -> T {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn assert(&self, status: u16, words: &str) {
        assert!(
            self.status == status && self.text.contains(words),
            "expected {status} “{words}”: {self:?}"
        );
    }
}
