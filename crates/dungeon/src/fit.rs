//! Finds the simulated players most likely to have made the moves in some replays.

use std::sync::Arc;

use game::{Game, Problem, Recorder, Replay};
use serde::{Deserialize, Serialize};

use crate::{Action, Aim, Dungeon, Fight, Mix, Move, Player, Room, Run, Weapon};

/// The values tried, each list with the plainest first, which wins a tie.
const AHEAD: [u32; 5] = [0, 1, 2, 3, 5];
const SLIPS: [u32; 12] = [0, 2, 5, 10, 15, 20, 30, 40, 50, 60, 80, 100];
const DRINKS: [u32; 21] =
    [45, 40, 50, 35, 55, 30, 60, 25, 65, 20, 70, 15, 75, 10, 80, 5, 85, 0, 90, 95, 100];
/// The most turns that are studied in one replay. A longer one is sampled evenly.
const MOST_TURNS: usize = 240;
/// A group's first weapons are counted with this many of each added, as a few runs say little.
const PRIOR_RUNS: usize = 4;

/// Simulated players that stand in for the makers of some replays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub players: Mix,
    pub runs: u32,
    /// The turns that offered a choice, and those on which the fitted player meant the same move.
    pub choices: u32,
    pub matched: u32,
}

/// A turn that offered a choice.
struct Decision<'a> {
    fight: Fight,
    room: &'a Room,
    made: Move,
    options: f64,
}

impl Fit {
    /// Fits one player to each run, by maximum likelihood. Of more runs than a mix holds, it takes
    /// an even sample.
    pub fn of(runs: &[(Arc<Dungeon>, Replay)]) -> Result<Self, Problem> {
        let (mut players, mut choices, mut matched) = (Vec::new(), 0, 0);
        let taken = runs.len().min(Mix::MOST_PLAYERS);
        for index in (0..taken).map(|n| n * runs.len() / taken) {
            let (dungeon, replay) = &runs[index];
            let (weapon, decisions) =
                decisions(dungeon, replay).map_err(|problem| problem.in_item("runs", index))?;
            let Some(weapon) = weapon else { continue };
            let (player, agreed) = likeliest(dungeon, &decisions);
            let longsword = if weapon == Weapon::Longsword { 100 } else { 0 };
            players.push(Player { longsword, ..player });
            choices += decisions.len() as u32;
            matched += agreed;
        }
        if players.is_empty() {
            return Err(Problem::new("there is no run with a move in it to learn from"));
        }
        let runs = players.len();
        if runs > 1 {
            let long = players.iter().filter(|player| player.longsword > 0).count();
            let share = 100 * (long + PRIOR_RUNS) / (runs + 2 * PRIOR_RUNS);
            players.iter_mut().for_each(|player| player.longsword = share as u32);
        }
        let players = Mix::new(players.into_iter().map(|player| (player, 1)))?;
        Ok(Self { players, runs: runs as u32, choices, matched })
    }
}

fn decisions<'a>(
    dungeon: &'a Arc<Dungeon>,
    replay: &Replay,
) -> Result<(Option<Weapon>, Vec<Decision<'a>>), Problem> {
    Recorder::<Run>::resume(dungeon.clone(), replay, &mut ())?;
    let actions = replay.actions::<Run>()?;
    let stride = actions.len().div_ceil(MOST_TURNS);
    let (mut run, mut weapon, mut found) =
        (Run::start(dungeon.clone(), replay.seed), None, Vec::new());
    for (index, action) in actions.iter().enumerate() {
        match (*action, run.fight()) {
            (Action::Choose(chosen), _) => weapon = Some(chosen),
            (Action::Turn(made), Some(fight)) if index % stride == 0 => {
                let (room, options) = (&dungeon.rooms[run.room_index()], fight.moves().count());
                if options > 1 {
                    found.push(Decision {
                        fight: fight.clone(),
                        room,
                        made,
                        options: options as f64,
                    });
                }
            }
            _ => {}
        }
        run.act(action, &mut ())?;
    }
    Ok((weapon, found))
}

/// The likeliest player, and how many of the decisions it would have meant.
fn likeliest(dungeon: &Dungeon, decisions: &[Decision]) -> (Player, u32) {
    let mut best = (f64::NEG_INFINITY, Player::GREEDY, 0);
    for (ahead, aim) in AHEAD.into_iter().flat_map(|ahead| Aim::ALL.map(|aim| (ahead, aim))) {
        let style = Player { ahead, aim, ..Player::GREEDY };
        // The threshold only decides whether it is thirsty, so two answers serve all thresholds.
        let answers = |Decision { fight, room, made, .. }: &Decision| {
            [false, fight.is_thirsty(100)]
                .map(|thirsty| style.intend(fight, &dungeon.hero, room, thirsty) == *made)
        };
        let answers: Vec<[bool; 2]> = decisions.iter().map(answers).collect();
        for drinks in DRINKS {
            let agreements = || {
                let pairs = decisions.iter().zip(&answers);
                pairs.map(|(d, answers)| {
                    (d.options, answers[usize::from(d.fight.is_thirsty(drinks))])
                })
            };
            for slips in SLIPS {
                let slip = f64::from(slips) / 100.0;
                // Each chance is doubled, which keeps the product in range without a logarithm.
                let chance = |(options, agrees): (f64, bool)| {
                    2.0 * (slip / options + if agrees { 1.0 - slip } else { 0.0 })
                };
                let likelihood: f64 = agreements().map(chance).product();
                if likelihood > best.0 {
                    let agreed = agreements().filter(|agreement| agreement.1).count() as u32;
                    best = (likelihood, Player { drinks, slips, ..style }, agreed);
                }
            }
        }
    }
    (best.1, best.2)
}
