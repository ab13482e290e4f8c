//! Addresses. They live after the `#`, so the site works on any static host and under any path.

use std::fmt::{self, Display};

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;
use yew::AttrValue;
use yew::html::IntoPropValue;

/// An address such as `#/play/dungeon?content=tuned`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    path: String,
    query: String,
}

impl Route {
    /// `path` has no leading slash: `Route::to("lab/dungeon")`.
    pub fn to(path: &str) -> Self {
        Self { path: path.to_owned(), query: String::new() }
    }

    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        Self { path: path.trim_matches(['#', '/']).to_owned(), query: query.to_owned() }
    }

    pub fn segments(&self) -> Vec<&str> {
        self.path.split('/').filter(|segment| !segment.is_empty()).collect()
    }

    fn params(&self) -> UrlSearchParams {
        UrlSearchParams::new_with_str(&self.query).expect("any text is a query")
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.params().get(name)
    }

    /// Every name in the query, with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (String, String)> {
        let (params, names) = (self.params(), self.params().keys());
        let names = names.into_iter().filter_map(|name| name.ok()?.as_string());
        names.filter_map(move |name| params.get(&name).map(|value| (name, value)))
    }

    #[must_use]
    pub fn with(self, name: &str, value: impl Display) -> Self {
        let params = self.params();
        params.set(name, &value.to_string());
        Self { query: params.to_string().into(), ..self }
    }

    /// The whole link, for sharing.
    pub fn link(&self) -> String {
        let location = window().location();
        format!(
            "{}{}{self}",
            location.origin().unwrap_or_default(),
            location.pathname().unwrap_or_default()
        )
    }

    /// Opens its screen afresh.
    pub fn go(&self) {
        let _ = window().location().set_hash(&self.to_string());
    }

    /// Opens its screen in place of this one, so that Back skips this one.
    pub fn redirect(&self) {
        let _ = window().location().replace(&self.to_string());
    }

    /// Changes only the address bar, so that a reload or a copied address keeps a screen's settings.
    pub fn remember(&self) {
        let _ = gloo::utils::history().replace_state_with_url(
            &JsValue::NULL,
            "",
            Some(&self.to_string()),
        );
    }
}

impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}{}{}", self.path, if self.query.is_empty() { "" } else { "?" }, self.query)
    }
}

/// Lets a route stand as an `href`.
impl IntoPropValue<Option<AttrValue>> for Route {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.to_string().into())
    }
}
