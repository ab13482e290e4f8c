//! Sets `flow` beside the other directors, in whole campaigns by the simulated builders.

use std::sync::Arc;

use defense::{Builder, Champion, Curve, Defense, Difficulty, Director, Skill, UnitKind};
use game::fork;
use rayon::prelude::*;
use serde::Serialize;

use super::rivals::{Maps, untrained};

/// How one director did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Showing {
    /// The mean distance of a wave's path completion from the curve.
    pub miss: f64,
    /// The most of a level's points that one unit took, in any attempt.
    pub largest_share: f64,
    /// The share that each builder won, in the order of [`Skill::ALL`].
    pub levels_won: [f64; 3],
    pub campaigns_won: [f64; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FlowAssessment {
    pub scripted: Showing,
    pub paper: Showing,
    /// Another random network for each run, with as many trials as the champion.
    pub untrained: Showing,
    pub champion: Showing,
}

/// Each builder plays `runs` campaigns on Normal against each director, on the same maps and seeds.
pub fn assess_flow(
    game: &Defense,
    champion: &Champion,
    maps: Maps,
    runs: u64,
    seed: u64,
) -> FlowAssessment {
    let against = |director: &dyn Fn(u64) -> Director| {
        let games = (0..runs).map(|run| {
            let seed = fork(seed, "run", run);
            (Arc::new(Defense { director: director(seed), ..maps.lay(game, seed) }), seed)
        });
        showing(&games.collect::<Vec<_>>(), &champion.curve())
    };
    FlowAssessment {
        scripted: against(&|_| Director::Scripted),
        paper: against(&|_| Champion::shipped().into()),
        untrained: against(&|seed| untrained(champion, seed).into()),
        champion: against(&|_| champion.clone().into()),
    }
}

fn showing(games: &[(Arc<Defense>, u64)], curve: &Curve) -> Showing {
    let (mut found, mut waves) = (Showing::default(), 0);
    let play = |(game, seed): &(Arc<Defense>, u64)| {
        Skill::ALL.map(|skill| Builder::new(skill, *seed).play(game, Difficulty::Normal, *seed))
    };
    let outcomes: Vec<_> = games.par_iter().map(play).collect();
    for ((game, _), outcomes) in games.iter().zip(outcomes) {
        for (skill, outcome) in Skill::ALL.into_iter().zip(outcomes) {
            let (won, levels) = (outcome.levels_won(), game.levels.len());
            found.levels_won[skill as usize] += won as f64 / levels as f64;
            found.campaigns_won[skill as usize] += f64::from(won == levels);
            waves += outcome.waves();
            for attempt in &outcome.attempts {
                for (index, wave) in (0..).zip(&attempt.waves) {
                    found.miss += (wave.completion.value() - curve.aim(index).value()).abs();
                }
                let spent = UnitKind::ALL.map(|unit| {
                    let sent: u32 = attempt.waves.iter().map(|wave| wave.sent[unit as usize]).sum();
                    f64::from(sent * game.rules.units[unit].points)
                });
                let share = spent.into_iter().fold(0.0, f64::max) / spent.iter().sum::<f64>();
                found.largest_share = found.largest_share.max(share);
            }
        }
    }
    let mean = |totals: [f64; 3]| totals.map(|total| total / games.len() as f64);
    Showing {
        miss: found.miss / waves as f64,
        levels_won: mean(found.levels_won),
        campaigns_won: mean(found.campaigns_won),
        ..found
    }
}
