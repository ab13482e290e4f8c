use std::fmt::{self, Display};

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use game::Problem;
use rusqlite::ErrorCode;

/// Why a request was not carried out. Statuses 408, 429 and from 500 up are worth trying again.
#[derive(Clone, Debug)]
pub enum Error {
    Invalid(Problem),
    TooLarge(Problem),
    /// The token or secret is missing or wrong.
    Unauthorized(&'static str),
    Forbidden(&'static str),
    /// Holds what there is none of.
    NotFound(&'static str),
    Conflict(&'static str),
    Withdrawn,
    /// The body stopped arriving.
    Interrupted,
    TooFast,
    DiskFull,
    Storage(String),
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(problem) | Self::TooLarge(problem) => problem.fmt(f),
            Self::Unauthorized(why) | Self::Forbidden(why) | Self::Conflict(why) => {
                f.write_str(why)
            }
            Self::NotFound(what) => write!(f, "there is no such {what}"),
            Self::Withdrawn => f.write_str("this record was withdrawn and erased"),
            Self::Interrupted => f.write_str("the request did not arrive whole; try again"),
            Self::TooFast => f.write_str("too many requests at once; try again in a moment"),
            Self::DiskFull => f.write_str("the collector's disk is full, so this was not saved"),
            Self::Storage(cause) => write!(f, "the collector's storage failed: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Invalid(problem)
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            _ => Self::Storage(error.to_string()),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Storage(error.to_string())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Storage(format!("stored data is damaged at column {}", error.column()))
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Storage("the work was cut short".to_owned())
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Invalid(_) => StatusCode::BAD_REQUEST,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Unauthorized(_) => StatusCode::UNAUTHORIZED,
            Self::Forbidden(_) => StatusCode::FORBIDDEN,
            Self::NotFound(_) => StatusCode::NOT_FOUND,
            Self::Conflict(_) => StatusCode::CONFLICT,
            Self::Withdrawn => StatusCode::GONE,
            Self::Interrupted => StatusCode::REQUEST_TIMEOUT,
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::Storage(_) => StatusCode::SERVICE_UNAVAILABLE,
        };
        if status.is_server_error() {
            // The log may be on the very disk that is full, and `eprintln!` would panic.
            let _ = std::io::Write::write_all(
                &mut std::io::stderr(),
                format!("error: {self}\n").as_bytes(),
            );
        }
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        let problem = match self {
            Self::Invalid(problem) | Self::TooLarge(problem) => problem,
            other => Problem::new(other.to_string()),
        };
        (status, challenge, Json(problem)).into_response()
    }
}
