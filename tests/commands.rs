//! `playtune dungeon simulate`, and how every command reads a file.

use std::fs;

use serde_json::Value;

use crate::harness::{playtune, repository, utf16};

/// What the command prints for a file with these bytes, or its complaint.
fn simulate(bytes: &[u8], options: &[&str]) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let output =
        playtune().args(["dungeon", "simulate"]).arg(file.path()).args(options).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn table1() -> String {
    fs::read_to_string(repository("samples/table1.toml")).unwrap()
}

#[test]
fn simulate_reports_what_one_thread_would() {
    let printed =
        simulate(table1().as_bytes(), &["--plays", "1001", "--seed", "12345678901234", "--json"]);
    let report: Value = serde_json::from_str(&printed.unwrap()).unwrap();
    let dungeon = dungeon::Shipped::Paper.dungeon();
    let deaths = dungeon::simulate(&dungeon, 12_345_678_901_234, 0..1001).mean_deaths();
    assert_eq!(
        report,
        serde_json::json!({ "mean_deaths": deaths, "score": dungeon.score(deaths.clone()) })
    );
    assert!(
        simulate(table1().as_bytes(), &[]).unwrap().contains("Boss Room           8.00    8.00")
    );
}

#[test]
fn a_file_saved_as_utf16_gives_the_same_result() {
    let utf16 = utf16(&table1());
    assert_eq!(simulate(&utf16, &[]).unwrap(), simulate(table1().as_bytes(), &[]).unwrap());
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let wrong = table1().replace("potion_drop = 0.8", "potion_drop = 80");
    for (bytes, options, cause) in [
        (
            wrong.as_bytes(),
            &[][..],
            "rooms[3].monsters[1].potion_drop: must be from 0 to 1, not 80 (line 71)",
        ),
        (b"name = \"D\xe9mon\"", &[], "save it again as UTF-8"),
        (&vec![b'#'; 2 << 20], &[], "larger than the limit of 1024 KB"),
        (table1().as_bytes(), &["--plays", "0"], "--plays"),
    ] {
        let complaint = simulate(bytes, options).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}
