//! A report beside an earlier one, in sentences.

use ::defense::{Skill, TowerKind, UnitKind};

use super::Report;

/// What a unit's or a tower's share says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Dominant,
    Used,
    Unused,
}

impl Standing {
    /// A share above this is dominant.
    pub const MOST: f64 = 0.5;
    /// A share below this is unused.
    pub const LEAST: f64 = 0.03;

    pub fn of(share: f64) -> Self {
        match share {
            _ if share > Self::MOST => Self::Dominant,
            _ if share < Self::LEAST => Self::Unused,
            _ => Self::Used,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Dominant => "dominant",
            Self::Used => "used",
            Self::Unused => "unused",
        }
    }
}

/// A share as a whole percentage.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

fn against(now: &str, before: &str) -> String {
    if now == before { "as before".to_owned() } else { format!("against {before} before") }
}

impl Report {
    /// How each builder fares.
    pub fn builder_findings(&self, before: &Self) -> Vec<String> {
        let sentence = |skill: Skill| {
            let (name, now) = (skill.name(), self.success(skill));
            let fares = match self.endless {
                true => format!("{name} builders last {now} waves on average"),
                false => format!("{name} builders win {now} of their levels"),
            };
            match self.endless == before.endless {
                true => format!("{fares}, {}.", against(&now, &before.success(skill))),
                false => format!("{fares}."),
            }
        };
        Skill::ALL.map(sentence).into()
    }

    fn success(&self, skill: Skill) -> String {
        if self.endless {
            let waves = f64::from(self.waves[skill as usize]);
            return format!("{:.1}", waves / f64::from(self.runs().max(1)));
        }
        let rates = (0..self.wins.len()).filter_map(|level| self.win_rate(level, skill));
        percent(rates.sum::<f64>() / self.wins.len() as f64)
    }

    /// The units that are dominant or unused, or were.
    pub fn unit_findings(&self, before: &Self) -> Vec<String> {
        let (names, whole) = (UnitKind::ALL.map(UnitKind::name), "points in the hardest waves");
        standings("unit", names, whole, self.unit_shares(), before.unit_shares())
    }

    /// The towers that are dominant or unused, or were.
    pub fn tower_findings(&self, before: &Self) -> Vec<String> {
        let (names, whole) = (TowerKind::ALL.map(TowerKind::name), "credits in the best defences");
        standings("tower", names, whole, self.tower_shares(), before.tower_shares())
    }
}

fn standings(
    noun: &str,
    names: [&str; 6],
    whole: &str,
    now: [f64; 6],
    before: [f64; 6],
) -> Vec<String> {
    let mut sentences = Vec::new();
    for standing in [Standing::Dominant, Standing::Unused] {
        let (holds, word) = (|share: f64| Standing::of(share) == standing, standing.word());
        if !now.into_iter().any(holds) {
            sentences.push(format!("No {noun} is {word}."));
        }
        for ((name, now), before) in names.into_iter().zip(now).zip(before) {
            let change = match (holds(before), holds(now)) {
                (false, true) => "now",
                (true, true) => "still",
                (true, false) => "no longer",
                (false, false) => continue,
            };
            let (name, now) = (name.to_lowercase(), percent(now));
            let before = against(&now, &percent(before));
            sentences.push(format!(
                "The {name} {noun} is {change} {word}: it takes {now} of the {whole}, {before}."
            ));
        }
    }
    sentences
}
