use std::fs;
use std::path::PathBuf;

use game::Document;
use serde_json::Value;

use super::{collected, hand_in, results};
use crate::harness::{Api, Server, playtune, repository};

fn analyze(files: &[PathBuf], options: &[&str]) -> Result<String, String> {
    let output = playtune().arg("analyze").args(files).args(options).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn json(files: &[PathBuf], options: &[&str]) -> Value {
    serde_json::from_str(&analyze(files, &[options, &["--json"]].concat()).unwrap()).unwrap()
}

#[test]
fn a_table_is_analysed_in_words_and_in_json() {
    let table = [repository("samples/answers/answers-spreadsheet.csv")];
    let words = analyze(&table, &[]).unwrap();
    assert!(
        words.starts_with("Compared with “scripted”, people rated “agent” lower on challenge;")
    );
    let challenge = &json(&table, &[])["components"][4];
    assert!((challenge["holm_p"].as_f64().unwrap() - 0.000_671_242_2).abs() < 1e-9);
    let alone = &json(&table, &["--primary", "challenge"])["components"][4];
    assert_eq!(alone["holm_p"], challenge["welch_p"]);
    assert_eq!(json(&table, &["--margin", "0.1"])["components"][0]["verdict"], "inconclusive");
    assert!(
        analyze(&table, &["--primary", "fun"]).unwrap_err().contains("must be one of competence")
    );
    assert!(analyze(&[table.clone(), table].concat(), &[]).unwrap_err().contains("analysed alone"));
}

#[test]
fn the_collector_its_results_file_and_handed_in_files_agree() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let study = collected(&server);
    let save = |name: &str, json: String| {
        fs::write(folder.path().join(name), json).unwrap();
        folder.path().join(name)
    };
    let records = server.records(&study);
    let handed_in: Vec<PathBuf> =
        records.iter().map(|record| save(&record.key, hand_in(&study, record.clone()))).collect();
    let whole = [save("results.json", results(study.clone(), records).to_json())];

    let path = format!("studies/{}/analysis", study.id);
    assert_eq!(server.owner().get(&path).ok::<Value>()["provisional"], true);
    server.owner().send("POST", &format!("studies/{}/close", study.id), "");
    let mut served: Value = server.owner().get(&path).ok();
    assert_eq!([&served["analysed"], &served["excluded"], &served["simulated"]], [10, 1, 10]);
    served["notes"] = Value::Array(Vec::new());
    assert_eq!(json(&whole, &[]), served);
    assert_eq!(json(&handed_in, &["--closed"]), served);

    assert_eq!(server.owner().get(&format!("{path}?exclude=none")).ok::<Value>()["analysed"], 11);
    assert_eq!(json(&whole, &["--exclude", "none"])["analysed"], 11);
    assert!(analyze(&whole, &["--margin", "2"]).unwrap_err().contains("fixed when it opened"));
    assert_eq!(Api::new(&server.url, "").get(&path).status, 401);
}
