//! Where a study comes from.

use game::{Document, Problem, fork};
use study::wire::Admission;
use study::{GameId, Record, Study};

use super::links;
use super::visit::Visit;
use crate::browser::route::Route;
use crate::browser::{fresh_id, fresh_seed};

pub enum Source {
    /// A collector holds the study with this id.
    Collector(String),
    Link(Study),
    /// Holds the group to show.
    Preview(Study, u32),
}

impl Source {
    pub fn of(route: &Route, game: GameId) -> Result<Self, Problem> {
        let damaged = || Problem::new("the link is cut short or damaged; ask for the whole link");
        let unpack = |packed: &str| {
            let study = Study::from_link(packed.split('&').next().unwrap_or_default())?;
            if study.game() == game { Ok(study) } else { Err(damaged()) }
        };
        match route.segments()[..] {
            [_, _, id] if !links::bare(id).is_empty() => {
                Ok(Self::Collector(links::bare(id).to_owned()))
            }
            [_, _, "link", packed] => unpack(packed).map(Self::Link),
            [_, _, "preview", group, packed] => {
                let study = unpack(packed)?;
                let group = group.parse().ok().filter(|&group| group < study.groups());
                Ok(Self::Preview(study, group.ok_or_else(damaged)?))
            }
            _ => Err(damaged()),
        }
    }

    /// The whole study, when the link holds it.
    pub fn study(&self) -> Option<&Study> {
        match self {
            Self::Collector(_) => None,
            Self::Link(study) | Self::Preview(study, _) => Some(study),
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Collector(id) | Self::Link(Study { id, .. }) => id,
            Self::Preview(study, _) => &study.id,
        }
    }

    pub fn is_collected(&self) -> bool {
        matches!(self, Self::Collector(_))
    }

    pub fn is_preview(&self) -> bool {
        matches!(self, Self::Preview(..))
    }

    /// Where its visits are kept in the browser.
    pub fn folder(&self) -> String {
        let kind = match self {
            Self::Collector(_) => "take",
            Self::Link(_) => "carry",
            Self::Preview(..) => "preview",
        };
        format!("{kind}/{}/", self.id())
    }

    /// Assigns a person when no collector does. A recruiter's ID gives the same draw in any browser.
    pub fn admit(&self, visit: &Visit) -> Option<Admission> {
        let study = self.study()?;
        let draw = |index| match &*visit.recruiter_id {
            "" => fresh_seed() as u32,
            id => (fork(fork(0, &study.id, 0), id, index) >> 32) as u32,
        };
        let group = match self {
            Self::Preview(_, group) => *group,
            _ => draw(0) % study.groups(),
        };
        let record = Record::new(fresh_id(), group, draw(1), visit.joined, visit.intake.clone());
        Some(study.admission(&record, 0, &visit.recruiter_id))
    }
}
