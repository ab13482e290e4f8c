//! A rehearsal is a separate copy of a study, and the only kind that takes simulated people.

use game::Version;

use crate::{Design, HandIn, Plan, Recruiter, Study, simulated};

/// A rehearsal's id starts with this. Those of real studies are hexadecimal.
const ID_PREFIX: &str = "rehearsal";
const TITLE_PREFIX: &str = "Rehearsal (simulated): ";

impl Study {
    pub fn is_rehearsal(&self) -> bool {
        self.id.starts_with(ID_PREFIX)
    }

    /// The id and plan of a copy to rehearse with. `fresh` is a few random letters and digits.
    /// The copy has no limit on places, and sends nobody to a recruiter.
    pub fn rehearsal(&self, fresh: &str) -> (String, Plan) {
        let mut plan = Plan::from(self);
        let title = plan.protocol.title.trim_start_matches(TITLE_PREFIX);
        plan.protocol.title = TITLE_PREFIX.chars().chain(title.chars()).take(120).collect();
        (plan.protocol.places, plan.protocol.recruiter) = (None, Recruiter::default());
        (format!("{ID_PREFIX}{fresh}"), plan)
    }

    /// The files that a simulated class hands in. Each person plays only when theirs is asked for.
    pub fn simulated_class(&self, seed: u64, now: u64) -> impl ExactSizeIterator<Item = HandIn> {
        let size = match self.protocol.design {
            Design::Between => 15 * self.groups(),
            Design::Within => 30,
        };
        (0..size).map(move |index| HandIn {
            version: Version,
            study_id: self.id.clone(),
            study: None,
            recruiter_id: String::new(),
            record: simulated::record(self, index, seed, now),
        })
    }
}
