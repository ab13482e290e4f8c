//! An analysis in words: its answer, and its methods.

use super::{Analysis, Rule, Verdict};
use crate::wording::{count, list, plural};
use crate::{Design, Questionnaire};

impl Analysis {
    /// The verdicts, gathered into a few sentences.
    pub(super) fn write_summary(&self) -> Vec<String> {
        let tests = || self.components.iter().flat_map(|finding| finding.comparisons());
        if tests().all(|test| test.p().is_none()) {
            let cause = match self.analysed {
                0 if self.excluded > 0 => "Everyone who has answered is excluded by a rule.",
                0 => "Nobody has finished the survey yet.",
                _ => tests().next().map_or("There is only one arm.", |test| &test.sentence),
            };
            return vec![format!("There is nothing to compare yet. {cause}")];
        }
        let pairs = self.components[0].comparisons().iter().enumerate();
        pairs.map(|(index, pair)| self.summarise(index, &pair.first, &pair.second)).collect()
    }

    fn summarise(&self, index: usize, first: &str, second: &str) -> String {
        let those = |verdict: Verdict, lower: Option<bool>| {
            let findings = self.components.iter().filter(|finding| {
                let test = &finding.comparisons()[index];
                test.verdict == verdict
                    && lower.is_none_or(|lower| lower == (test.difference < Some(0.0)))
            });
            let names: Vec<String> = findings.map(|finding| finding.label.to_lowercase()).collect();
            (!names.is_empty()).then(|| list(&names))
        };
        let found = [
            those(Verdict::Different, Some(false)).map(|names| format!("higher on {names}")),
            those(Verdict::Different, Some(true)).map(|names| format!("lower on {names}")),
            those(Verdict::Equivalent, None).map(|names| format!("about the same on {names}")),
        ];
        let found: Vec<String> = found.into_iter().flatten().collect();
        if found.is_empty() {
            return format!(
                "We cannot tell yet whether “{first}” and “{second}” feel different or the same."
            );
        }
        let open = those(Verdict::Inconclusive, None)
            .map(|names| format!(" On {names} we cannot tell yet."));
        format!(
            "Compared with “{second}”, people rated “{first}” {}.{}",
            found.join("; "),
            open.unwrap_or_default()
        )
    }

    /// A paragraph to put in a paper.
    pub(super) fn write_methods(&self, questionnaire: &Questionnaire) -> String {
        let arms: Vec<String> = self.arms.iter().map(|arm| format!("“{arm}”")).collect();
        let (design, test, ranks) = match self.design {
            Design::Between => ("between", "Welch's t-test", "Mann–Whitney test"),
            Design::Within => ("within", "paired t-test", "Wilcoxon signed-rank test"),
        };
        let mut sentences =
            vec![format!("The arms {} were compared {design} participants.", list(&arms))];
        let mut say = |sentence: String| sentences.push(sentence);
        if !self.flow.is_empty() {
            let sum = |part: fn(&super::Flow) -> u32| {
                count(self.flow.iter().map(part).sum::<u32>().into())
            };
            say(format!(
                "Of those who consented ({}), {} finished, {} did not and {} withdrew.",
                sum(|flow| flow.consented),
                sum(|flow| flow.finished),
                sum(|flow| flow.dropped_out),
                sum(|flow| flow.withdrawn),
            ));
        }
        // These two are no criteria for judging people, so they are named only where they bite.
        let rules = self.exclusions.iter().filter(|caught| {
            caught.on
                && (caught.people > 0 || ![Rule::Simulated, Rule::Marked].contains(&caught.rule))
        });
        let rules: Vec<String> = rules
            .map(|on| format!("{} ({})", on.rule.meaning(), count(on.people.into())))
            .collect();
        say(match rules.is_empty() {
            true => "No exclusion rule was applied.".to_owned(),
            false => format!("The rules excluded people who {}.", rules.join("; ")),
        });
        say(format!(
            "The analysis covers {}, with {} excluded.",
            plural(self.analysed as usize, "person", "people"),
            count(self.excluded.into())
        ));
        if self.simulated > 0 {
            say(format!(
                "Simulated participants make up {} of them.",
                count(self.simulated.into())
            ));
        }
        say(format!(
            "They rated {} from {} to {} ({}). A component's score is the mean of its items, and is \
             missing if more than a third of them are.",
            plural(questionnaire.items.len(), "statement", "statements"),
            self.scale[0],
            self.scale[1],
            questionnaire.name,
        ));
        say(questionnaire.caveat.clone());
        if let [first, _, ..] = self.components[0].comparisons() {
            say(format!("Each arm was compared with the control, “{}”.", first.second));
        }
        say(format!("Differences were tested with a two-sided {test} at the 5% level."));
        say(match self.components.iter().find(|finding| finding.primary) {
            Some(primary) => format!(
                "The primary outcome, {}, was one family of tests and the other components a \
                 second, each with Holm's correction, so the chance of a false difference is held \
                 to 5% in each family and up to 10% in the two together.",
                primary.label.to_lowercase()
            ),
            None => "Holm's correction covers all of these tests, so the chance of any false \
                     difference is held to 5%."
                .to_owned(),
        });
        say(format!(
            "Where no difference was found, two one-sided tests at 5% decided equivalence within \
             ±{} scale points; otherwise the result is inconclusive. Equivalence tests and \
             intervals are not adjusted. The {ranks} (normal approximation, corrected for ties and \
             continuity) served as a check. Hedges' g uses the pooled standard deviation, and \
             Cronbach's alpha every complete set of answers.",
            self.margin
        ));
        let mut tests = self.components.iter().flat_map(|finding| finding.comparisons());
        if tests.any(|test| test.pooled_p.is_some()) {
            say("Where an arm had under ten people and at most half the other's, a verdict also had \
                 to hold with a pooled standard deviation."
                .to_owned());
        }
        if self.provisional {
            say("The study was still open, so these results are provisional.".to_owned());
        }
        say(format!("The analysis was made with Playtune {}.", env!("CARGO_PKG_VERSION")));
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }
}
