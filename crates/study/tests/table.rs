//! Tables of answers, as people save them.

use study::table::{MAX_BYTES, Options, Table, read};
use study::{Design, Form};

const PLAIN: &str = include_str!("../../../samples/answers/answers.csv");
const SPREADSHEET: &str = include_str!("../../../samples/answers/answers-spreadsheet.csv");
const SURVEY_TOOL: &str = include_str!("../../../samples/answers/answers-survey-tool.csv");

fn table(text: &str) -> Table {
    read(text, &Options::default()).unwrap()
}

/// A table of the short form. Each row gives its first cells, and the last is repeated.
fn short(rows: &[&str]) -> String {
    let header: String = (1..=14).map(|number| format!(",q{number}")).collect();
    let whole = |row: &&str| {
        let cells: Vec<&str> = row.split(',').collect();
        (0..16).map(|at| cells[at.min(cells.len() - 1)]).collect::<Vec<_>>().join(",") + "\r\n"
    };
    format!("participant,arm{header}\r\n{}", rows.iter().map(whole).collect::<String>())
}

#[track_caller]
fn refused(text: &str, words: &str) {
    let message = read(text, &Options::default()).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn the_ordinary_ways_of_saving_a_table_give_the_same_answers() {
    let clean = table(PLAIN);
    assert_eq!((clean.rows.len(), &*clean.arms[0], clean.notes.len()), (76, "scripted", 0));
    assert_eq!(clean.rows[0].ratings[..5], [1, 1, 2, 2, 4].map(Some));
    assert_eq!(clean.questionnaire, Form::Full.questionnaire());
    let (header, body) = PLAIN.split_once('\n').unwrap();
    let saved = [
        SPREADSHEET.to_owned(),
        SURVEY_TOOL.to_owned(),
        SURVEY_TOOL.replace("Fairly", "4 - FAIRLY"),
        SPREADSHEET.replace(";2", ";2,0"),
        PLAIN.replace(",2", ",2.00"),
        PLAIN.replace(',', "\t"),
        PLAIN.replace(',', " , "),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', ",,\n\n"),
        PLAIN.replace(",q1,", ",Q01. Playing left me satisfied,"),
        PLAIN.replace("sim002,scripted", "sim002,Scripted "),
        PLAIN.replace("sim002,scripted", "sim002,scripted."),
        PLAIN.replace("sim002,scripted,3", "sim002,ｓｃｒｉｐｔｅｄ,３"),
        format!("sep=,\nA 5\" title, with; separators\n\n{PLAIN}{header}\n"),
        format!("{}\n{body}Exported on Monday\n", header.to_uppercase()),
    ];
    for text in saved {
        let read = table(&text);
        assert_eq!((&read.rows, &read.arms), (&clean.rows, &clean.arms), "{text:.300}");
    }
}

#[test]
fn the_coding_is_taken_from_the_numbers_only_when_they_prove_it() {
    let first = |rows: &[&str]| table(&short(rows)).rows[0].ratings[0];
    assert_eq!([first(&["a,x,2,0"]), first(&["a,x,2,5"])], [Some(2), Some(1)]);
    let unsure = short(&["a,x,1,4"]);
    refused(&unsure, "lowest: the answers run from 1 to 4, which fits 0 to 4 as well as 1 to 5");
    let told = |lowest| read(&unsure, &Options { lowest: Some(lowest), ..Options::default() });
    assert_eq!([0, 1].map(|lowest| told(lowest).unwrap().rows[0].ratings[0]), [Some(1), Some(0)]);
    assert!(told(2).is_err());
    refused(
        &short(&["a,x,0", "b,x,1,5"]),
        "line 2 has “0” under “q1” and line 3 has “5” under “q2”",
    );
}

#[test]
fn empty_rows_and_missing_codes_are_reported_and_never_scored() {
    let read_in = table(&short(&["a,x,-9,NA,,99,0", "b,x,", "c,,-9"]));
    assert_eq!(read_in.rows.len(), 1);
    assert_eq!(read_in.rows[0].ratings[..5], [None, None, None, None, Some(0)]);
    let notes = [
        "Left out 2 rows with no answers (lines 3, 4).",
        "Counted as missing: 1 × “-9”, 1 × “99”, 1 × “NA”.",
    ];
    assert_eq!(read_in.notes, notes);
    let own = Options { missing: "0, skipped".to_owned(), ..Options::default() };
    let ratings = &read(&short(&["a,x,0,Skipped,5"]), &own).unwrap().rows[0].ratings;
    assert_eq!(ratings[..3], [None, None, Some(4)]);
}

#[test]
fn what_is_unclear_is_refused_with_its_line_and_value() {
    refused(&short(&["a,x,0", "b,x,2.5"]), "line 3 has “2.5” under “q1”, which is neither");
    refused(&short(&["a,x,Somewhat"]), "line 2 has “Somewhat”");
    refused(&short(&["a,x,0,7"]), "line 2 has “7” under “q2”, which is not on a scale");
    refused(&short(&["a,,0"]), "line 2 has answers, so its arm must not be empty");
    refused(&short(&["a,x,0", "a,x,1"]), "lines 2 and 3 both hold participant “a”");
    refused(&(short(&["a,x,0"]) + "\r\nb,x,1,2"), "line 4 has 4 cells");
    refused(&short(&["a,x,0", "\"b,x,0", "c,x,0"]), "line 3 opens a quotation mark");
    refused(&PLAIN.replace(",q2,", ",Q1,"), "two columns for statement 1");
    refused(&PLAIN.replace(",q33", ",other"), "questionnaire: the statements on line 1 go up to");
    refused(&short(&[]), "no answers below the header");
    refused("\n", "empty");
    refused(&" ".repeat(MAX_BYTES + 1), "limit of 64 MB");
}

#[test]
fn an_arm_is_one_however_its_accents_are_stored_and_a_stray_one_is_pointed_out() {
    let read = table(&short(&["a,é,0", "b,e\u{301},0", "c,agent,0", "d,agent,0", "e,agnet,0"]));
    assert_eq!(read.arms, ["é", "agent", "agnet"]);
    assert_eq!(read.notes, ["Only one row is in arm “agnet”. Is it misspelt?"]);
}

#[test]
fn options_name_other_columns() {
    let renamed = PLAIN.replace(",q", ",GEQ_").replace("participant,arm", "Who,Condition");
    refused(&renamed, "items: the header on line 1 (“Who”, “Condition”, “GEQ_1”");
    let listed: Vec<String> = (1..=33).map(|number| format!("geq_{number}")).collect();
    for items in ["GEQ".to_owned(), listed.join(", ")] {
        let (arm, participant) = ("condition".to_owned(), "who".to_owned());
        let options = Options { arm, participant, items, ..Options::default() };
        assert_eq!(read(&renamed, &options).unwrap(), table(PLAIN));
    }
}

#[test]
fn a_loaded_questionnaire_brings_its_own_scale() {
    let mut own = Form::Short.questionnaire();
    own.scale.lowest = -3;
    own.scale.labels = "abcdefg".chars().map(String::from).collect();
    let options = Options { questionnaire: Some(own), ..Options::default() };
    for row in ["a,x,−3,3", "a,x,1,7", "a,x,A,G"] {
        let ratings = &read(&short(&[row]), &options).unwrap().rows[0].ratings;
        assert_eq!(ratings[..2], [Some(-3), Some(3)]);
    }
}

#[test]
fn an_id_in_two_arms_is_one_person_only_when_that_is_said() {
    let text = short(&["1,x,0", "1,y,4"]);
    refused(&text, "design: lines 2 and 3 hold participant “1” in two arms");
    let people = |design| {
        let rows =
            read(&text, &Options { design: Some(design), ..Options::default() }).unwrap().rows;
        rows.into_iter().map(|row| row.person).collect::<Vec<_>>()
    };
    assert_eq!(people(Design::Within), ["1", "1"]);
    assert_eq!(people(Design::Between), ["1 (x)", "1 (y)"]);
}

proptest::proptest! {
    #[test]
    fn no_damage_makes_the_reader_panic(at in 0..400usize, damage in "[\",;\r\n0-9é\u{feff}]{1,4}") {
        let _ = read(&format!("{}{damage}{}", &PLAIN[..at], &PLAIN[at..]), &Options::default());
    }
}
