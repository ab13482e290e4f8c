//! `scipy.json` holds simulated ratings, with SciPy 1.17's results for them:
//!
//! - `ttest_ind(x, y, equal_var=False)` or `ttest_rel(x, y)`, and their `confidence_interval`;
//! - the same on `x + .5` with `alternative="greater"` and `x - .5` with `"less"`, for equivalence;
//! - `mannwhitneyu(x, y, method="asymptotic")` or `wilcoxon(x - y, correction=True, method="asymptotic")`;
//! - Hedges' g from Student's `ttest_ind` statistic; Holm's correction and alpha in NumPy;
//! - power from `nct.sf`, and for equivalence from `integrate.quad` over `chi2.ppf`.

use serde_json::Value;
use study::Design;
use study::analysis::{Aim, Forecast};

use crate::{analyse, ratings, sample};

fn cases(key: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("scipy.json")).unwrap();
    all[key].as_array().unwrap().clone()
}

fn design(case: &Value) -> Design {
    if case["within"] == true { Design::Within } else { Design::Between }
}

/// Everything expected is there, with numbers right to six figures.
#[track_caller]
fn assert_holds(actual: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(keys) => keys.iter().for_each(|(key, expected)| {
            assert_holds(&actual[key], expected, &format!("{place}.{key}"));
        }),
        Value::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{place}");
            for (index, expected) in items.iter().enumerate() {
                assert_holds(&actual[index], expected, &format!("{place}[{index}]"));
            }
        }
        Value::Number(number) => {
            let (actual, number) = (actual.as_f64().expect(place), number.as_f64().unwrap());
            let close = (actual - number).abs() <= 1e-6 * number.abs() + 1e-14;
            assert!(close, "{place} is {actual}, not {number}");
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}

#[test]
fn the_sample_tables_give_the_expected_json() {
    let expected = include_str!("../../../../samples/answers/answers.expected.json");
    for text in [
        include_str!("../../../../samples/answers/answers.csv"),
        include_str!("../../../../samples/answers/answers-spreadsheet.csv"),
        include_str!("../../../../samples/answers/answers-survey-tool.csv"),
    ] {
        let sample = study::table::read(text, &Default::default()).unwrap().sample();
        let actual = serde_json::to_value(analyse(&sample)).unwrap();
        assert_holds(&actual, &serde_json::from_str(expected).unwrap(), "");
    }
}

#[test]
fn every_statistic_matches_scipy() {
    for case in cases("studies") {
        let copies = case["copies"].as_u64().unwrap() as usize;
        let arm = |arm: &Value| vec![ratings(arm.as_str().unwrap()); copies].concat();
        let mut sample =
            sample(design(&case), case["arms"].as_array().unwrap().iter().map(arm).collect());
        sample.primary = case["primary"].as_str().map(str::to_owned);
        let actual = serde_json::to_value(analyse(&sample).components).unwrap();
        assert_holds(&actual, &case["components"], case["name"].as_str().unwrap());
    }
}

#[test]
fn the_planner_matches_scipy() {
    for case in cases("plans") {
        let number = |key: &str| case[key].as_f64().unwrap();
        let forecast = Forecast {
            design: design(&case),
            sd: number("sd"),
            correlation: number("correlation"),
        };
        let aim = match case["aim"] == "difference" {
            true => Aim::Difference { size: number("points"), tests: number("tests") as u32 },
            false => Aim::Equivalence { margin: number("points") },
        };
        let people = number("people") as u32;
        assert_eq!(forecast.people(aim, 0.8), Some(people), "{case}");
        assert!((forecast.power(aim, people) - number("power")).abs() < 1e-4, "{case}");
    }
    let forecast = Forecast { design: Design::Between, sd: 2.0, correlation: 0.0 };
    assert_eq!(forecast.people(Aim::Equivalence { margin: 0.01 }, 0.8), None);
}
