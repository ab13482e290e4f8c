//! Files and links.

use std::cell::Cell;
use std::fs;

use defense::{Champion, Defense};
use dungeon::Dungeon;
use game::{Document, Problem};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;
use study::analysis::{Analysis, Exclusions};
use study::table::{self, Options};
use study::tidy::Tidy;
use study::{Design, GameId, Pile, Plan, PlayLink, Questionnaire, Results, Study};

use super::damage::{SCRAPS, blows, cut, cuts, nests, packed, struck};
use super::{for_any, within_memory};
use crate::harness::{plan, repository};
use crate::stored::{READERS, Reader, file};

fn sample(path: &str) -> String {
    fs::read_to_string(repository(&format!("samples/{path}"))).unwrap()
}

#[test]
fn damaged_json_is_refused_or_can_be_put_to_use() {
    for (name, read) in READERS {
        let (text, counts) = (file(name), [Cell::new(0), Cell::new(0)]);
        let whole: Value = text.parse().unwrap();
        for_any(name, 120, blows(), |blows| {
            let (damaged, story) = struck(&whole, &blows);
            let read =
                std::panic::catch_unwind(|| within_memory(64, || read(&damaged.to_string())));
            counts[usize::from(read.expect(&story).is_ok())].update(|count| count + 1);
        });
        assert!(counts.iter().all(|count| count.get() > 5), "{name}: refused and taken {counts:?}");
        for_any(name, 50, cuts(), |cuts| drop(read(&cut(&text, &cuts))));
    }
}

fn json<D: Document>(read: Result<D, Problem>) -> Result<String, Problem> {
    read.map(|document| document.to_json())
}

/// Each sample, with its reader. What it reads is given back as JSON.
const TOML: &[(&str, Reader)] = &[
    ("table1.toml", |text| json(Dungeon::from_toml(text))),
    ("defense/campaign.toml", |text| json(Defense::from_toml(text))),
    ("questionnaires/short.toml", |text| json(Questionnaire::from_toml(text))),
    ("studies/dungeon.toml", |text| json(Plan::from_toml(text))),
];

const LINKS: &[Reader] = &[
    |link| json(Dungeon::from_link(link)),
    |link| json(Defense::from_link(link)),
    |link| json(Champion::from_link(link)),
    |link| json(Study::from_link(link)),
];

#[test]
fn damaged_toml_is_refused_in_a_few_words_or_read() {
    for (name, read) in TOML {
        let whole = sample(name);
        read(&whole).unwrap();
        for_any(name, 200, cuts(), |cuts| {
            if let Err(problem) = within_memory(32, || read(&cut(&whole, &cuts))) {
                assert!((5..1_000).contains(&problem.to_string().len()), "{problem}");
            }
        });
    }
}

#[test]
fn a_damaged_link_never_gives_other_content() {
    for &game in GameId::ALL {
        let (content, _) = game.shipped("tuned").unwrap();
        let link = content.to_link();
        for_any(game.key(), 300, cuts(), |cuts| {
            let read =
                PlayLink::read(game, &format!("#/play/{}?link={}", game.key(), cut(&link, &cuts)));
            assert!(read.ok().is_none_or(|(read, _)| read == content));
        });
    }
}

#[test]
fn bombs_nests_and_floods_are_refused_in_little_memory() {
    let bomb = packed(&" ".repeat(100 << 20));
    for read in LINKS {
        let refusal = within_memory(16, || read(&bomb)).unwrap_err();
        assert!(refusal.message.contains("larger than the limit"), "{refusal}");
    }
    let floods = [
        format!("version = 1\nrooms = [{}]", "{},".repeat(300_000)),
        format!("{{\"version\":1,\"name\":\"{}\"}}", "x".repeat(1_000_000)),
        format!("{{\"version\":\"{}\"}}", "x".repeat(1_000_000)),
        format!("{{\"{}\":1}}", "x".repeat(1_000_000)),
        format!("{} = 1", "x".repeat(1_000_000)),
    ];
    for text in nests().iter().chain(&floods) {
        let link = packed(text);
        let files = TOML.iter().chain(READERS).map(|(_, read)| (read, text));
        for (read, text) in files.chain(LINKS.iter().map(|read| (read, &link))) {
            let refusal = within_memory(128, || read(text)).unwrap_err().to_string();
            assert!(refusal.len() < 1_000, "{refusal:.100}");
        }
        assert!(Pile::default().add(text).is_err());
    }
}

fn analyse(text: &str, options: &Options) -> bool {
    let table = table::read(text, options);
    table.map(|table| Analysis::of_sample(&table.sample(), &Exclusions::none())).is_ok()
}

#[test]
fn a_damaged_table_is_refused_or_analysed_under_any_options() {
    let results = Results::from_json(&file("dungeon-results.json")).unwrap();
    let own = Tidy::ALL.map(|table| table.write(&results, &Exclusions::usual()));
    let own = own.into_iter().find(|text| analyse(text, &Options::default())).unwrap();
    let start = |name| sample(name).split_inclusive('\n').take(12).collect::<String>();
    let samples = ["answers/answers-spreadsheet.csv", "answers/answers-survey-tool.csv"].map(start);
    let rarely = |strategy| proptest::option::weighted(0.1, strategy);
    let words = || rarely(select(SCRAPS)).prop_map(|scrap| scrap.unwrap_or_default().to_owned());
    for whole in samples.iter().chain([&own]) {
        let lowest = proptest::option::weighted(0.3, select(vec![0, 1, -3, i32::MIN, i32::MAX]));
        let design = proptest::option::weighted(0.2, select(vec![Design::Between, Design::Within]));
        let analysed = Cell::new(0);
        let options = ([words(), words(), words(), words()], lowest, design);
        for_any("table", 900, (cuts(), options), |(cuts, (words, lowest, design))| {
            let [arm, participant, items, missing] = words;
            let options =
                Options { arm, participant, items, missing, lowest, design, questionnaire: None };
            let taken = within_memory(16, || analyse(&cut(whole, &cuts), &options));
            analysed.update(|count| count + u32::from(taken));
        });
        assert!(analysed.get() > 20, "{analysed:?} of {whole:.60}");
    }
    assert!(!analyse(
        &own.replace(",0,\"scripted\"", ",2147483647,\"scripted\""),
        &Options::default()
    ));
}

#[test]
fn a_table_of_one_long_line_is_refused_in_little_memory() {
    let questionnaire = plan().questionnaire().ok();
    // The first becomes eighteen letters when it is normalised.
    for piece in ["\u{fdfa}", ",", "\"", "q1,", "\n", "\"\n\","] {
        let text = piece.repeat((4 << 20) / piece.len());
        let options = Options { questionnaire: questionnaire.clone(), ..Options::default() };
        assert!(!within_memory(64, || analyse(&text, &options)), "{piece}");
    }
}
