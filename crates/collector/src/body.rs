use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::StatusCode;
use game::{Document, Problem};

use crate::Error;

/// Time enough for the largest save on a very slow line.
const PATIENCE: Duration = Duration::from_secs(120);

/// A request's body, read as a document within that document's size limit.
pub struct Body<D>(pub D);

impl<S: Send + Sync, D: Document> FromRequest<S> for Body<D> {
    type Rejection = Error;

    async fn from_request(mut request: Request, state: &S) -> Result<Self, Error> {
        DefaultBodyLimit::max(D::MAX_BYTES).apply(&mut request);
        let bytes = match tokio::time::timeout(PATIENCE, Bytes::from_request(request, state)).await
        {
            Ok(Ok(bytes)) => bytes,
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                return Err(Error::TooLarge(
                    D::check_size(u64::MAX).expect_err("nothing is that large"),
                ));
            }
            _ => return Err(Error::Interrupted),
        };
        let text =
            str::from_utf8(&bytes).map_err(|_| Problem::new("the body is not UTF-8 text"))?;
        Ok(Self(D::from_json(text)?))
    }
}
