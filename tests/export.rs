//! `playtune export`.

use std::fs;

use game::{Document, Version};
use study::Results;
use study::table::{self, Options};

use crate::harness::{plan, playtune};

#[test]
fn export_writes_four_tables_and_replaces_nothing() {
    let (folder, study) = (tempfile::tempdir().unwrap(), plan().freeze("rehearsal1").unwrap());
    let mut records: Vec<_> = study.simulated_class(1, 0).map(|file| file.record).collect();
    records[0].intake.played_before = true;
    let results = Results { version: Version, study, closed: true, records, withdrawn: Vec::new() };
    fs::write(folder.path().join("results.json"), results.to_json()).unwrap();
    let export = || {
        let arguments = ["export", "results.json", "--out", "out", "--exclude", "played_before"];
        playtune().args(arguments).current_dir(&folder).output().unwrap()
    };
    assert!(export().status.success());
    let read = |name: &str| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    assert_eq!(read("people.csv").lines().count(), 31);
    assert_eq!(read("rooms.csv").matches("\"sim00002\"").count(), 6);
    assert!(read("codebook.csv").contains("not the validated instrument"));
    let rows = table::read(&read("answers.csv"), &Options::default()).unwrap().rows;
    assert_eq!((rows.len(), rows[0].excluded, rows[1].excluded), (30, true, false));
    let handed_in = study::HandIn {
        study: Some(results.study.clone()),
        ..results.study.simulated_class(1, 0).next().unwrap()
    };
    fs::write(folder.path().join("one.json"), handed_in.to_json()).unwrap();
    let arguments = ["export", "one.json", "one.json", "--out", "out/few"];
    assert!(playtune().args(arguments).current_dir(&folder).output().unwrap().status.success());
    assert_eq!(read("few/people.csv").lines().count(), 2);
    assert!(String::from_utf8_lossy(&export().stderr).contains("people.csv is already there"));
}
