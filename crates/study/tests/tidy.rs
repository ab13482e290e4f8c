//! Simulated participants, and the tables that their results make.

use std::collections::{BTreeSet, HashMap};

use game::{Document, Version};
use study::analysis::{Exclusions, Sample};
use study::table::{self, Options};
use study::tidy::Tidy;
use study::{Design, Form, GameId, Plan, Results, Study, Work};

fn plan(game: GameId, design: Design) -> Plan {
    let mut plan = Plan::from_toml(include_str!("../../../tests/harness/plan.toml")).unwrap();
    (plan.game, plan.protocol.design, plan.protocol.minutes) = (game, design, Some(4.0));
    plan
}

fn rehearsed(plan: &Plan) -> Results {
    let (id, plan) = plan.freeze("real").unwrap().rehearsal("1");
    let study = plan.freeze(&id).unwrap();
    let records = study.simulated_class(7, 1_800_000_000_000).map(|file| file.record).collect();
    Results { version: Version, study, closed: false, records, withdrawn: Vec::new() }
}

fn rows(tidy: Tidy, results: &Results) -> Vec<HashMap<String, String>> {
    let text = tidy.write(results, &Exclusions::usual());
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn survey(results: &mut Results, person: usize) -> &mut study::Answers {
    let Work::Survey(answers) = &mut results.records[person].parts[1].work else { panic!() };
    answers
}

#[test]
fn simulated_people_really_play_and_only_a_rehearsal_takes_them() {
    for &game in GameId::ALL {
        let plan = plan(game, Design::Between);
        let (real, Results { study, records, .. }) =
            (plan.freeze("real").unwrap(), rehearsed(&plan));
        assert!(study.protocol.title.starts_with("Rehearsal (simulated): "));
        for (file, record) in study.simulated_class(7, 1_800_000_000_000).zip(&records) {
            assert!(record.simulated && record.is_finished(&study));
            assert_eq!(&file.merge(&study, None).unwrap().0, record, "the replay plays again");
        }
        let distinct = |step: usize| {
            records
                .iter()
                .map(|r| format!("{:?}", r.parts[step].work))
                .collect::<BTreeSet<_>>()
                .len()
        };
        assert_eq!([distinct(0), distinct(1)], [30, 30]);
        let refusal = real.simulated_class(7, 0).next().unwrap().merge(&real, None).unwrap_err();
        assert!(refusal.message.contains("only a rehearsal"));
    }
}

#[test]
fn the_tables_agree_with_each_other_and_with_the_codebook() {
    for (game, setbacks) in [(GameId::Dungeon, "deaths"), (GameId::Defense, "lives_lost")] {
        let results = rehearsed(&plan(game, Design::Within));
        let [people, answers, play, codebook] = Tidy::ALL.map(|tidy| rows(tidy, &results));
        assert_eq!((people.len(), answers.len()), (30, 60));
        assert_eq!(
            (&*people[0]["last_saved"], &*people[0]["simulated"]),
            ("2027-01-15T08:00:00Z", "1")
        );
        for round in &answers {
            let same =
                |row: &&HashMap<_, _>| ["participant", "arm"].iter().all(|&c| row[c] == round[c]);
            let sum: u32 =
                play.iter().filter(same).map(|row| row[setbacks].parse::<u32>().unwrap()).sum();
            assert_eq!(sum.to_string(), round["setbacks"]);
        }
        for (tidy, table) in Tidy::ALL.into_iter().zip([people, answers, play]) {
            let described = codebook.iter().filter(|row| row["table"] == tidy.file_name(game));
            let described: BTreeSet<&String> = described.map(|row| &row["column"]).collect();
            assert_eq!(described, table[0].keys().collect());
        }
    }
}

#[test]
fn the_answers_table_imports_again_to_the_same_sample() {
    for design in [Design::Between, Design::Within] {
        let mut plan = plan(GameId::Dungeon, design);
        (plan.protocol.margin, plan.protocol.primary) = (0.3, Some("flow".to_owned()));
        plan.arms[1].name = "=agent".to_owned();
        let mut results = rehearsed(&plan);
        for person in 0..30 {
            // Answers from 1 to 4 would fit either coding, had the table not said which.
            survey(&mut results, person).ratings.iter_mut().for_each(|r| *r = r.map(|r| r.max(1)));
        }
        survey(&mut results, 0).spent_ms = 5;
        survey(&mut results, 1).ratings[3] = None;
        results.records[2].parts.truncate(2 * results.study.rounds() - 1);
        let people = rows(Tidy::People, &results);
        let reasons = [0, 1, 2].map(|person| &*people[person]["excluded_for"]);
        assert_eq!(reasons, ["too_fast", "", "incomplete"]);

        let analysed = |sample: Sample, rules: Exclusions| {
            let counted = sample.people.iter().filter(|p| rules.admit(p, &sample.questionnaire));
            let ratings = counted.flat_map(|person| {
                let rated =
                    |r: &study::analysis::Response| (sample.arms[r.arm].clone(), r.ratings.clone());
                person
                    .responses
                    .iter()
                    .map(move |r| (person.key.clone(), person.simulated, rated(r)))
            });
            let (ratings, control) =
                (ratings.collect::<Vec<_>>(), sample.arms[sample.control].clone());
            (ratings, control, sample.design, sample.primary, sample.margin, sample.closed)
        };
        let text = Tidy::Answers.write(&results, &Exclusions::usual());
        let again = table::read(&text, &Options::default()).unwrap().sample();
        assert_eq!(
            analysed(again, Exclusions::none()),
            analysed(Sample::of(&results), Exclusions::usual())
        );
    }
}

#[test]
fn free_text_is_no_formula_and_negative_ratings_stay_numbers() {
    let (mut plan, mut own) = (plan(GameId::Dungeon, Design::Between), Form::Short.questionnaire());
    (own.name, own.scale.lowest, own.open) = ("Own".to_owned(), -2, vec!["Why?".to_owned()]);
    (plan.form, plan.questionnaire) = (None, Some(own));
    let mut results = rehearsed(&plan);
    survey(&mut results, 0).texts[0] = "=SUM(A1), 太难了".to_owned();
    survey(&mut results, 0).ratings[0] = Some(-2);
    let first = &rows(Tidy::Answers, &results)[0];
    assert_eq!([&first["text_1"], &first["q1"]], ["'=SUM(A1), 太难了", "-2"]);

    let text = Tidy::Answers.write(&results, &Exclusions::usual());
    assert_eq!(table::read(&text, &Options::default()).unwrap_err().field, "questionnaire");
    let Study { questionnaire, .. } = results.study;
    let options = Options { questionnaire: Some(questionnaire), ..Options::default() };
    assert_eq!(table::read(&text, &options).unwrap().rows[0].ratings[0], Some(-2));
}
