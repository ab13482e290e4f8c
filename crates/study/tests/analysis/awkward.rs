//! Too few people, no variance and missing items.

use proptest::prelude::*;
use study::Design::{Between, Within};
use study::analysis::{Analysis, Exclusions, Judging, Rule, Verdict};

use crate::{analyse, ratings, sample};

#[test]
fn what_cannot_be_tested_is_explained() {
    let [ones, twos, threes] = ["1", "2", "3"].map(|digit| digit.repeat(14) + " ");
    for (design, first, second, cause) in [
        (Between, String::new(), ones.clone() + &twos, "nobody has a score in “a”"),
        (Between, ones.clone() + &twos, threes.clone(), "only one person has a score in “b”"),
        (Between, ones.repeat(9), threes.repeat(9), "everyone has the same score"),
        (Between, twos.repeat(9), twos.repeat(9), "everyone has the same score"),
        (Between, "1............. ".repeat(5), ones.clone() + &twos, "nobody has a score in “a”"),
        (Within, ones.clone() + &twos, twos.clone() + &threes, "differ by the same amount"),
        (Within, ones.clone() + &twos, twos.clone(), "only one person has a score in both"),
    ] {
        let analysis = analyse(&sample(design, vec![ratings(&first), ratings(&second)]));
        for test in analysis.components.iter().map(|finding| &finding.comparisons()[0]) {
            assert!(test.sentence.contains(cause), "{}", test.sentence);
            assert_eq!((test.verdict, test.p(), test.tost_p), (Verdict::Inconclusive, None, None));
        }
        assert!(analysis.summary[0].contains(cause));
    }
}

#[test]
fn rounding_error_is_not_variance() {
    let mut sample = sample(Within, vec![ratings("100 211 322 433"), ratings("000 111 222 333")]);
    sample.questionnaire.components.truncate(1);
    sample.questionnaire.components[0].items = vec![1, 2, 3];
    assert_eq!(analyse(&sample).components[0].comparisons()[0].p(), None);
}

#[test]
fn each_rule_catches_its_own_people_and_can_be_undone() {
    let people = "01234012340123 01234012340123 22222222222223 01234012340120 2222..........";
    let mut sample = sample(Between, vec![ratings(people), Vec::new()]);
    sample.questionnaire.items[13].expect = Some(3);
    sample.people[0].responses[0].spent_ms = Some(14_000);
    sample.people[1].responses[0].spent_ms = Some(13_999);
    let usual = Exclusions::usual();
    let reasons = sample.people.iter().map(|person| usual.reasons(person, &sample.questionnaire));
    let expected: [&[Rule]; 5] =
        [&[], &[Rule::TooFast], &[Rule::OneAnswer], &[Rule::Attention], &[Rule::Attention]];
    assert_eq!(reasons.collect::<Vec<_>>(), expected);
    let analysed = |rules: &Exclusions| Analysis::of_sample(&sample, rules).analysed;
    let rules = [usual.with(Rule::Attention, false), "none".parse().unwrap(), usual];
    assert_eq!(rules.each_ref().map(analysed), [3, 5, 1]);
    assert!("speed".parse::<Exclusions>().unwrap_err().message.contains("too_fast"));
}

#[test]
fn a_table_is_judged_as_it_is_told() {
    let mut sample = sample(Between, vec![Vec::new(); 3]);
    let judging =
        Judging { control: Some("b".into()), primary: Some("flow".into()), margin: Some(1.0) };
    judging.apply(&mut sample).unwrap();
    let flow = &analyse(&sample).components[2];
    let titles: Vec<String> = flow.comparisons().iter().map(|test| test.title()).collect();
    assert!(flow.primary && titles == ["“a” minus “b”", "“c” minus “b”"]);
    let wrong = Judging { control: Some("z".into()), ..judging }.apply(&mut sample);
    assert_eq!(wrong.unwrap_err().to_string(), "control: must be one of a, b, c");
}

proptest! {
    #[test]
    fn no_data_gives_nan(
        paired in any::<bool>(),
        arms in prop::collection::vec(prop::collection::vec("[0011.]{14}", 0..5), 1..4),
    ) {
        let arms = arms.iter().map(|people| ratings(&people.join(" "))).collect();
        let analysis = analyse(&sample(if paired { Within } else { Between }, arms));
        // JSON has no NaN or infinity, so neither would come back.
        let json = serde_json::to_string(&analysis).unwrap();
        prop_assert_eq!(serde_json::from_str::<Analysis>(&json).unwrap(), analysis);
        prop_assert!(!json.contains("NaN"));
    }
}
