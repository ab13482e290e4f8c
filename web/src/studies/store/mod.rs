//! One way to read and change a study, whether a collector holds it or this browser does.

mod import;
mod kept;
mod watch;

use game::Problem;
use gloo::timers::future::TimeoutFuture;
use study::wire::{Details, Summary};
use study::{HandIn, Merged, Payee, Plan, Record, Results};

pub use self::import::{Imported, import};
pub use self::kept::summaries as kept_summaries;
pub use self::watch::{Watched, use_results};
use super::token;
use crate::browser::api::{Failure, Request};
use crate::browser::route::Route;

/// Where a study's records are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Collector,
    /// The study travels in its link, and the files that people hand in are kept here.
    Browser,
}

impl Shelf {
    /// Its name in addresses.
    fn key(self) -> &'static str {
        match self {
            Self::Collector => "collector",
            Self::Browser => "browser",
        }
    }
}

/// Names one study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub shelf: Shelf,
    pub id: String,
}

/// Whether a change will outlast the tab. Only a browser's storage takes one that will not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Durable(pub bool);

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        failure.problem
    }
}

impl Source {
    /// From the two parts of an address that follow `#/studies/`.
    pub fn from_route(shelf: &str, id: &str) -> Option<Self> {
        let shelf = [Shelf::Collector, Shelf::Browser].into_iter().find(|s| s.key() == shelf)?;
        study::check_id("id", id).ok().map(|()| Self { shelf, id: id.to_owned() })
    }

    /// The study's page.
    pub fn route(&self) -> Route {
        Route::to(&format!("studies/{}/{}", self.shelf.key(), self.id))
    }

    pub fn results_route(&self) -> Route {
        Route::to(&format!("results/{}/{}", self.shelf.key(), self.id))
    }

    fn request(&self, method: &'static str, rest: &str) -> Request {
        Request::new(method, &format!("studies/{}{rest}", self.id)).bearer(&token::get())
    }

    async fn order(&self, method: &'static str, rest: &str) -> Result<(), Problem> {
        Ok(self.request(method, rest).text().await.map(drop)?)
    }

    /// Freezes a plan under this id. Doing it again changes nothing.
    pub async fn open(&self, plan: &Plan) -> Result<Durable, Problem> {
        match self.shelf {
            Shelf::Collector => {
                self.request("PUT", "").body(plan).json::<Summary>().await?;
                Ok(Durable(true))
            }
            Shelf::Browser => Ok(kept::open(plan.freeze(&self.id)?)),
        }
    }

    /// The study and its totals, without its records.
    pub async fn details(&self) -> Result<Details, Problem> {
        match self.shelf {
            Shelf::Collector => Ok(self.request("GET", "").json().await?),
            Shelf::Browser => kept::details(&self.id).await,
        }
    }

    /// Every record, in order of key. They are read in pages, between which the page is free, and
    /// `progress` is told how many have come so far.
    pub async fn results(&self, progress: impl Fn(usize)) -> Result<Results, Problem> {
        let mut records: Vec<Record> = Vec::new();
        match self.shelf {
            Shelf::Collector => loop {
                let after = records.last().map_or("", |record| &record.key);
                let page: Vec<Record> =
                    self.request("GET", &format!("/records?after={after}")).json().await?;
                if page.is_empty() {
                    break;
                }
                records.extend(page);
                progress(records.len());
            },
            Shelf::Browser => {
                records
                    .extend(kept::entries(&self.id).await?.into_iter().map(|entry| entry.record));
            }
        }
        Ok(self.details().await?.with_records(records))
    }

    /// The collector's next records, unparsed, for a worker to read.
    pub async fn page(&self, after: &str) -> Result<String, Problem> {
        Ok(self.request("GET", &format!("/records?after={after}")).text().await?)
    }

    pub async fn payees(&self) -> Result<Vec<Payee>, Problem> {
        match self.shelf {
            Shelf::Collector => Ok(self.request("GET", "/payees").json().await?),
            Shelf::Browser => kept::payees(&self.id).await,
        }
    }

    /// Takes in one person's result file.
    pub async fn take(&self, file: HandIn) -> Result<(Merged, Durable), Problem> {
        match self.shelf {
            Shelf::Collector => {
                Ok((self.request("POST", "/records").body(&file).json().await?, Durable(true)))
            }
            Shelf::Browser => {
                // As a request would, this gives the page a turn between one file and the next.
                TimeoutFuture::new(0).await;
                kept::take(&self.id, file)
            }
        }
    }

    pub async fn close(&self) -> Result<(), Problem> {
        match self.shelf {
            Shelf::Collector => self.order("POST", "/close").await,
            Shelf::Browser => kept::close(&self.id),
        }
    }

    /// Erases one record, and leaves the marker that keeps it from coming back.
    pub async fn erase(&self, key: &str) -> Result<(), Problem> {
        match self.shelf {
            Shelf::Collector => self.order("DELETE", &format!("/records/{key}")).await,
            Shelf::Browser => kept::erase(&self.id, key),
        }
    }

    /// Deletes the study with all its records.
    pub async fn delete(&self) -> Result<(), Problem> {
        match self.shelf {
            Shelf::Collector => self.order("DELETE", "").await,
            Shelf::Browser => {
                kept::delete(&self.id);
                Ok(())
            }
        }
    }
}
