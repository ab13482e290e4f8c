use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Problem;

/// Work that a page hands to a Web Worker: one reply for each request, with state in between.
///
/// The caller sets the pace, so pausing is simply not asking, and a service needs no clock.
pub trait Service: Default + 'static {
    /// Tells a new worker which service to run.
    const NAME: &'static str;

    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    fn handle(&mut self, request: Self::Request) -> Result<Self::Reply, Problem>;
}
