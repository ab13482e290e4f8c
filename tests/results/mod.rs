//! From records to verdicts: on the page, on the command line and from the collector.

mod command;
mod files;
pub mod page;
mod retune;

use game::{Document, Version};
use study::{HandIn, Record, Results, Study, Work, simulated};

use crate::harness::{Server, plan};

const HOSTILE: &str = "<img src=x onerror=alert(1)> & </title>";

/// Simulated people, of whom the first rushes the survey and the second leaves before it.
fn people(study: &Study, count: u32) -> Vec<Record> {
    let mut records: Vec<Record> =
        (0..count).map(|index| simulated::record(study, index, 1, 1_800_000_000_000)).collect();
    if let Work::Survey(answers) = &mut records[0].parts[1].work {
        answers.spent_ms = 2_000;
    }
    records[1].parts.truncate(1);
    records
}

fn hand_in(study: &Study, record: Record) -> String {
    let (study_id, study) = (study.id.clone(), Some(study.clone()));
    HandIn { version: Version, study_id, study, recruiter_id: String::new(), record }.to_json()
}

/// A rehearsal on the collector, with twelve people.
fn collected(server: &Server) -> Study {
    let (id, plan) = plan().freeze("s").unwrap().rehearsal("1");
    server.owner().send("PUT", &format!("studies/{id}"), &plan.to_json()).assert(200, &id);
    let study = plan.freeze(&id).unwrap();
    for record in people(&study, 12) {
        let path = format!("studies/{}/records", study.id);
        server.owner().send("POST", &path, &hand_in(&study, record)).assert(200, "added");
    }
    study
}

fn results(study: Study, records: Vec<Record>) -> Results {
    Results { version: Version, study, closed: true, records, withdrawn: Vec::new() }
}
