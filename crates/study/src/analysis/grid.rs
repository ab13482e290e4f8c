//! An analysis as tables of text, for the page and the command alike.

use super::{Analysis, Comparison, Fared, Finding, Guesses};
use crate::wording::{count, decimal, or_dash, p_value};
use crate::{Design, Maker};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub title: String,
    pub head: Vec<String>,
    /// The first cell of each row names it.
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new(title: &str, head: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let head = head.iter().map(|&name| name.to_owned()).collect();
        Self { title: title.to_owned(), head, rows: rows.into_iter().collect() }
    }
}

fn whole(number: u32) -> String {
    count(number.into())
}

fn p_or_dash(p: Option<f64>) -> String {
    p.map_or("–".to_owned(), |p| p_value(p, ""))
}

fn span(interval: Option<[f64; 2]>) -> String {
    interval.map_or("–".to_owned(), |ends| ends.map(|end| decimal(end, 2)).join(" to "))
}

impl Analysis {
    /// Each arm's scores on each component.
    pub fn scores_grid(&self) -> Grid {
        let arms = self.arms.iter().map(|arm| format!("{arm}: mean (SD), n"));
        let row = |finding: &Finding| {
            let arms = finding.arms.iter().map(|arm| {
                format!("{} ({}), {}", or_dash(arm.mean), or_dash(arm.sd), whole(arm.n))
            });
            [finding.title()].into_iter().chain(arms).chain([or_dash(finding.alpha)]).collect()
        };
        Grid {
            title: "Scores".to_owned(),
            head: ["Component".to_owned()]
                .into_iter()
                .chain(arms)
                .chain(["Alpha".into()])
                .collect(),
            rows: self.components.iter().map(row).collect(),
        }
    }

    /// The tests, a table for each pair of arms.
    pub fn test_grids(&self) -> Vec<Grid> {
        let [test, ranks] = match self.design {
            Design::Between => ["Welch p", "Mann–Whitney p"],
            Design::Within => ["Paired p", "Wilcoxon p"],
        };
        let head = [
            "Component",
            "Difference",
            "95% interval",
            "Hedges' g",
            "t (df)",
            test,
            "Holm p",
            ranks,
            "Equivalence p",
            "Verdict",
        ];
        let row = |finding: &Finding, test: &Comparison| {
            let t = test.t.zip(test.df).map(|(t, df)| {
                format!("{} ({})", decimal(t, 2), decimal(df, 1).trim_end_matches(".0"))
            });
            let mut row = vec![finding.title(), or_dash(test.difference), span(test.ci95)];
            row.extend([or_dash(test.hedges_g), t.unwrap_or_else(|| or_dash(None))]);
            row.extend([test.p(), test.holm_p, test.rank_p, test.tost_p].map(p_or_dash));
            row.push(test.verdict.name().to_owned());
            row
        };
        let grid = |(index, pair): (usize, &Comparison)| {
            let rows = self.components.iter().map(|one| row(one, &one.comparisons()[index]));
            Grid::new(&pair.title(), &head, rows)
        };
        self.components[0].comparisons().iter().enumerate().map(grid).collect()
    }

    /// In the form of Hind and Harvey's Table III, with their figures if `published`.
    pub fn totals_grid(&self, published: bool) -> Grid {
        let pairs = self.components[0].comparisons();
        let mut head = vec!["Component".to_owned()];
        head.extend(self.arms.iter().map(|arm| format!("{arm}: total (n)")));
        head.extend(pairs.iter().map(|pair| match pairs.len() {
            1 => "p".to_owned(),
            _ => format!("p, {}", pair.first),
        }));
        head.extend(published.then(|| "The paper: AI / human (p)".to_owned()));
        let row = |finding: &Finding| {
            let mut row = vec![finding.label.clone()];
            let totals = finding.arms.iter().map(|arm| (arm.total, whole(arm.n)));
            row.extend(totals.map(|(total, n)| format!("{} ({n})", decimal(total, 0))));
            row.extend(finding.comparisons().iter().map(|test| p_or_dash(test.p())));
            row.extend(published.then(|| finding.published().unwrap_or("–").to_owned()));
            row
        };
        Grid { title: "Totals".to_owned(), head, rows: self.components.iter().map(row).collect() }
    }

    pub fn flow_grid(&self) -> Grid {
        let left = if self.provisional { "Unfinished" } else { "Dropped out" };
        let first = if self.design == Design::Within { "Order" } else { "Arm" };
        let rows = self.flow.iter().map(|flow| {
            let places = flow.stopped_at.iter().filter(|(_, people)| *people > 0);
            let places: Vec<String> =
                places.map(|(step, people)| format!("{} at {step}", whole(*people))).collect();
            let places = if places.is_empty() { "0".to_owned() } else { places.join(", ") };
            let [consented, withdrawn, finished, excluded, analysed] =
                [flow.consented, flow.withdrawn, flow.finished, flow.excluded, flow.analysed]
                    .map(whole);
            vec![flow.arm.clone(), consented, withdrawn, places, finished, excluded, analysed]
        });
        let head = [first, "Consented", "Withdrew", left, "Finished", "Excluded", "Analysed"];
        Grid::new("Participants", &head, rows)
    }
}

impl Finding {
    pub fn title(&self) -> String {
        format!("{}{}", self.label, if self.primary { " (primary)" } else { "" })
    }

    /// Hind and Harvey's totals for 11 people an arm, if they measured this component.
    pub fn published(&self) -> Option<&'static str> {
        Some(match &*self.name {
            "competence" => "149 / 120 (.19)",
            "immersion" => "152 / 115 (.06)",
            "flow" => "107 / 86 (.21)",
            "tension" => "18 / 33 (.19)",
            "challenge" => "72 / 86 (.41)",
            "negative_affect" => "23 / 32 (.34)",
            "positive_affect" => "179 / 167 (.38)",
            _ => return None,
        })
    }
}

impl Comparison {
    pub fn title(&self) -> String {
        format!("“{}” minus “{}”", self.first, self.second)
    }
}

impl Fared {
    /// Deaths by room or means by wave. `greedy` is the simulated player's deaths, with its score.
    pub fn grid(&self, greedy: Option<(&[f64], f64)>) -> Grid {
        let title = format!("Play in “{}”", self.arm);
        if self.rooms.is_empty() {
            let waves = self.levels.iter().flat_map(|level| {
                (1..).zip(&level.waves).map(|(number, wave)| {
                    let name = format!("{}, wave {number}", level.name);
                    let completion = format!("{:.0}%", 100.0 * wave.completion);
                    vec![name, whole(wave.players), decimal(wave.lives_lost, 2), completion]
                })
            });
            return Grid::new(&title, &["Wave", "People", "Lives lost", "Path covered"], waves);
        }
        let rooms = self.rooms.iter().map(|room| {
            let cleared = format!("{} of {}", whole(room.cleared), whole(room.entered));
            vec![
                room.name.clone(),
                cleared,
                decimal(room.target_deaths, 2),
                or_dash(room.mean_deaths),
            ]
        });
        let score = vec!["Score".to_owned(), String::new(), decimal(0.0, 2), or_dash(self.score)];
        let mut grid =
            Grid::new(&title, &["Deaths", "Cleared", "Target", "People"], rooms.chain([score]));
        if let Some((deaths, score)) = greedy {
            grid.head.push("Greedy player".to_owned());
            for (row, &value) in grid.rows.iter_mut().zip(deaths.iter().chain([&score])) {
                row.push(decimal(value, 2));
            }
        }
        grid
    }
}

impl Guesses {
    pub fn grid(&self) -> Grid {
        let rows = self.arms.iter().map(|said| {
            let maker = match said.maker {
                Maker::Agent => "An agent",
                Maker::Script => "A script",
                Maker::Unknown => "Unknown",
            };
            let counts = [said.agent, said.script, said.cannot_tell].map(whole);
            [said.arm.clone(), maker.to_owned()].into_iter().chain(counts).collect()
        });
        let head = ["Arm", "Made by", "Said agent", "Said script", "Could not tell"];
        Grid::new("Guesses", &head, rows)
    }
}
