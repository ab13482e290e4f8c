//! How often a study with no true difference shows one. `--nocapture` prints the rates.

use game::Stream;
use study::analysis::Verdict;
use study::{Design, Form};

use crate::{analyse, sample};

const STUDIES: u32 = 6_000;
/// About 5%: ratings are not normal, so no t-test on them is exact.
const MOST: f64 = 0.06;

/// The share of studies with any `different`, in the primary outcome and among the rest. People
/// differ from each other, the components are independent, and later arms are noisier.
fn false_alarms(design: Design, sizes: &[usize], primary: Option<&str>) -> [f64; 2] {
    let (mut luck, form) = (Stream::new(1, "nulls"), Form::Short.questionnaire());
    let mut noise = move |width: f64| width * (luck.unit() + luck.unit() - 1.0);
    let mut alarms = [0.0; 2];
    for _ in 0..STUDIES {
        let (mut tempers, mut arms) = (Vec::new(), Vec::new());
        for (arm, &size) in sizes.iter().enumerate() {
            if arm == 0 || design == Design::Between {
                tempers = (0..size).map(|_| [(); 7].map(|()| 2.0 + noise(1.5))).collect();
            }
            let mut rate = |temper: &[f64; 7]| {
                let mut ratings = vec![None; 14];
                for (component, temper) in form.components.iter().zip(temper) {
                    for number in &component.items {
                        let felt = temper + noise(1.5 + 0.5 * arm as f64);
                        ratings[number - 1] = Some(felt.round().clamp(0.0, 4.0) as i32);
                    }
                }
                ratings
            };
            arms.push(tempers.iter().map(&mut rate).collect());
        }
        let mut sample = sample(design, arms);
        sample.primary = primary.map(str::to_owned);
        let findings = analyse(&sample).components;
        for (alarms, primary) in alarms.iter_mut().zip([true, false]) {
            let family = findings.iter().filter(|finding| finding.primary == primary);
            let mut tests = family.flat_map(|finding| finding.comparisons());
            *alarms += f64::from(tests.any(|test| test.verdict == Verdict::Different));
        }
    }
    let rates = alarms.map(|alarms| alarms / f64::from(STUDIES));
    println!("{design:?} {sizes:?}, primary {primary:?}: {rates:?}");
    rates
}

/// A test that never finds anything would be no better than one that finds too much.
fn assert_near_five_percent(rate: f64) {
    assert!((0.02..=MOST).contains(&rate), "{rate}");
}

#[test]
fn two_arms() {
    assert_near_five_percent(false_alarms(Design::Between, &[11, 11], None)[1]);
    assert_near_five_percent(false_alarms(Design::Between, &[24, 16], None)[1]);
}

#[test]
fn a_tiny_arm_beside_a_large_one() {
    for sizes in [[2, 10], [3, 20], [20, 5]] {
        assert!(false_alarms(Design::Between, &sizes, None)[1] <= MOST, "{sizes:?}");
    }
}

#[test]
fn four_arms() {
    assert_near_five_percent(false_alarms(Design::Between, &[15; 4], None)[1]);
}

#[test]
fn paired() {
    assert_near_five_percent(false_alarms(Design::Within, &[15; 2], None)[1]);
    assert_near_five_percent(false_alarms(Design::Within, &[15; 3], None)[1]);
}

#[test]
fn a_primary_outcome_is_a_family_of_its_own() {
    let rates = false_alarms(Design::Between, &[20, 20], Some("flow"));
    rates.into_iter().for_each(assert_near_five_percent);
}
