//! Whole studies: the flow of people, their play, their guesses and their files.

use defense::{Attempt, Ending, Milli, WaveRecord};
use game::{Document, Version};
use study::analysis::{Analysis, Exclusions};
use study::{
    Answers, Design, HandIn, Intake, Maker, Measured, Outcome, Part, Pile, Plan, Play, Record,
    Results, Study, Withdrawal, Work,
};

/// Group 0 starts with "scripted", and group 1 with "agent".
fn study(game: &str, design: Design) -> Study {
    let plan = include_str!("../../../../tests/harness/plan.toml")
        .replace("\"dungeon\"", &format!("{game:?}"));
    let mut plan = Plan::from_toml(&plan).unwrap();
    plan.protocol.design = design;
    plan.freeze("s").unwrap()
}

fn results(study: Study, people: impl IntoIterator<Item = (u32, Vec<Work>)>) -> Results {
    let record = |(index, (group, works)): (u64, (u32, Vec<Work>))| Record {
        parts: (works.into_iter().enumerate())
            .map(|(step, work)| Part { sitting: 0, step, revision: 1, done: true, work })
            .collect(),
        ..Record::new(format!("k{}", 9_999 - index), group, 1, index, Intake::default())
    };
    let records = (0..).zip(people).map(record).collect();
    Results { version: Version, study, closed: false, records, withdrawn: Vec::new() }
}

fn play(measured: Option<Measured>) -> Work {
    Work::Play(Play { measured, ..Play::default() })
}

fn survey() -> Work {
    let ratings = (0..14).map(|item| Some(item % 5)).collect();
    Work::Survey(Answers { ratings, texts: Vec::new(), spent_ms: 60_000 })
}

fn played(outcome: Outcome) -> (u32, Vec<Work>) {
    (1, vec![play(Some(Measured::Replayed { outcome, over: true })), survey()])
}

fn guessed(group: u32, guesses: &[Maker], people: usize) -> Vec<(u32, Vec<Work>)> {
    let rounds = guesses.iter().flat_map(|_| [play(None), survey()]);
    vec![(group, rounds.chain([Work::Guess(guesses.to_vec())]).collect()); people]
}

fn analyse(results: &Results) -> Analysis {
    Analysis::of_results(results, &Exclusions::usual())
}

#[test]
fn everyone_who_consented_is_accounted_for() {
    let mismatch = vec![play(Some(Measured::Mismatch("seed".into()))), survey()];
    let mut people = guessed(1, &[Maker::Agent], 4);
    people.extend([(1, vec![]), (1, vec![play(None)]), (1, mismatch)]);
    let mut results = results(study("dungeon", Design::Between), people);
    (results.records[0].repeat, results.records[1].simulated) = (true, true);
    results.withdrawn.push(Withdrawal { key: "gone".into(), group: 1 });
    let analysis = analyse(&results);
    let left = "1 at the game, 1 at the survey, 1 at the guess";
    assert_eq!(analysis.flow_grid().rows[0], ["agent", "8", "1", left, "4", "3", "2"]);
    assert!(analysis.provisional && analysis.simulated == 0);

    results.records.iter_mut().for_each(|record| record.simulated = true);
    assert_eq!(analyse(&results).simulated, 3, "a rehearsal is analysed, and marked");
}

#[test]
fn deaths_count_once_a_room_is_cleared() {
    let run = |deaths: &[u32], cleared| {
        played(dungeon::Outcome { deaths: deaths.to_vec(), cleared, turns: 1 }.into())
    };
    let people = [run(&[4, 1, 0, 0, 0, 7], 6), run(&[5, 9], 1), run(&[6], 1)];
    let results = results(study("dungeon", Design::Between), people);
    let agent = &analyse(&results).play[0];
    // SciPy: ttest_1samp([4, 5, 6], 0).confidence_interval()
    assert!((agent.rooms[0].ci95.unwrap()[1] - 7.484_137_7).abs() < 1e-6);
    assert_eq!((agent.rooms[1].entered, agent.rooms[1].cleared), (2, 1));
    let dungeon = results.study.arms[1].content.dungeon().unwrap();
    assert_eq!(agent.score, Some(dungeon.score([5.0, 1.0, 0.0, 0.0, 0.0, 7.0])));
    assert_eq!(analyse(&results).play[1].score, None);
}

#[test]
fn waves_are_averaged_over_first_tries() {
    let attempt = |lives: &[u32], ending| {
        let wave = |&lives_lost: &u32| WaveRecord {
            lives_lost,
            completion: Milli(100 * lives_lost),
            ..WaveRecord::default()
        };
        Attempt { level: 0, waves: lives.iter().map(wave).collect(), ending: Some(ending) }
    };
    let run = |attempts| played(defense::Outcome { difficulty: None, attempts }.into());
    let people = [
        run(vec![attempt(&[9], Ending::Lost), attempt(&[0, 0], Ending::Won)]),
        run(vec![attempt(&[2, 3], Ending::Won)]),
    ];
    let agent = &analyse(&results(study("defense", Design::Between), people)).play[0];
    assert_eq!((agent.levels[0].tried, agent.levels[0].won), (2, 1));
    let rows = agent.grid(None).rows;
    assert_eq!([&rows[0][1..], &rows[1][1..]], [["2", "5.50", "55%"], ["1", "3.00", "30%"]]);
}

#[test]
fn guesses_are_tested_against_chance() {
    let (agent, script) = (Maker::Agent, Maker::Script);
    let between = |[a, b, c, d]: [usize; 4]| {
        let people =
            [(1, agent, a), (1, script, b), (0, agent, c), (0, script, d), (0, Maker::Unknown, 2)];
        let people = people.into_iter().flat_map(|(group, said, n)| guessed(group, &[said], n));
        analyse(&results(study("dungeon", Design::Between), people)).guesses.unwrap()
    };
    // SciPy: fisher_exact and binomtest(9, 11).
    assert!((between([9, 3, 2, 8]).p.unwrap() - 0.029_973_123).abs() < 1e-8);
    assert!((between([1300, 1200, 1210, 1290]).p.unwrap() - 0.011_817_612).abs() < 1e-8);
    assert!(
        between([9, 3, 2, 8])
            .sentence
            .starts_with("17 of 22 guesses were right (77%), where chance gives 50%")
    );
    let biased = between([30, 0, 10, 0]);
    assert!(
        biased.chance == Some(0.75) && biased.p > Some(0.999),
        "always saying agent is no skill"
    );
    assert_eq!(between([3, 1, 0, 0]).p, None);

    let people = [
        guessed(0, &[script, agent], 9),
        guessed(1, &[script, agent], 2),
        guessed(1, &[agent, agent], 5),
    ];
    let within = analyse(&results(study("dungeon", Design::Within), people.concat()));
    assert!((within.guesses.unwrap().p.unwrap() - 0.065_429_687_5).abs() < 1e-9);
    assert_eq!(within.flow[0].arm, "agent → scripted");
}

#[test]
fn files_pile_up_in_any_order() {
    let mut whole = results(study("dungeon", Design::Between), guessed(0, &[Maker::Agent], 3));
    let file = |index: usize, carried: bool| {
        let (study, record) = (carried.then(|| whole.study.clone()), whole.records[index].clone());
        let recruiter_id = if index == 1 { "other" } else { "twice" }.to_owned();
        HandIn { version: Version, study_id: "s".into(), study, recruiter_id, record }.to_json()
    };
    let (first, second, third) = (file(0, true), file(1, false), file(2, false));
    let pile = |files: &[&str]| {
        let mut pile = Pile::default();
        files.iter().try_for_each(|file| pile.add(file)).and_then(|()| pile.finish())
    };
    let records = pile(&[&third, &first, &second, &first]).unwrap().records;
    let repeats: Vec<(u64, bool)> = records.iter().map(|one| (one.joined, one.repeat)).collect();
    assert_eq!(repeats, [(0, false), (1, false), (2, true)]);
    assert!(pile(&[&second]).unwrap_err().message.contains("on a collector"));
    assert!(pile(&["{}"]).unwrap_err().message.contains("neither"));

    let earlier = whole.to_json();
    whole.withdrawn.push(Withdrawal { key: whole.records.remove(0).key, group: 0 });
    let later = whole.to_json();
    assert_eq!(pile(&[&later]).unwrap().to_json(), later);
    assert_eq!(pile(&[&first, &later, &earlier]).unwrap(), whole, "a withdrawal holds");
    whole.study.protocol.margin = 1.0;
    assert!(pile(&[&later, &whole.to_json()]).unwrap_err().message.contains("another study"));
}
