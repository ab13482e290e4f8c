//! Limits on rate and on simulation work. None is by address: a class shares one, and the
//! collector keeps none.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::Semaphore;

use crate::Error;

pub struct Limits {
    /// For each study.
    pub joins: Rate,
    /// For each browser of each participant.
    pub saves: Rate,
    /// For each study. An erasure rewrites the database.
    pub withdrawals: Rate,
    simulations: Semaphore,
}

impl Limits {
    pub fn new() -> Self {
        Self {
            joins: Rate::new(3_000, Duration::from_millis(20)),
            saves: Rate::new(200, Duration::from_millis(200)),
            withdrawals: Rate::new(60, Duration::from_secs(10)),
            simulations: Semaphore::new(
                std::thread::available_parallelism().map_or(1, usize::from),
            ),
        }
    }

    /// Runs a simulation, at most one for each core at a time.
    pub async fn simulate<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let _turn = self.simulations.acquire().await;
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}

pub struct Rate(DefaultKeyedRateLimiter<String>);

impl Rate {
    /// Allows `burst` at once, then one for each `period`.
    fn new(burst: u32, period: Duration) -> Self {
        let quota =
            Quota::with_period(period).zip(NonZeroU32::new(burst)).expect("neither is zero");
        Self(DefaultKeyedRateLimiter::keyed(quota.0.allow_burst(quota.1)))
    }

    /// Give only keys of things that exist, so that made-up ones cannot fill the memory.
    pub fn check(&self, key: &str) -> Result<(), Error> {
        self.0.check_key(&key.to_owned()).map_err(|_| Error::TooFast)
    }
}
