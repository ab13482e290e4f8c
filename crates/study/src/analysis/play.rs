//! How people fared in each arm, as measured from their replays.

use defense::{Defense, Difficulty, Ending};
use dungeon::Dungeon;
use serde::{Deserialize, Serialize};

use super::statistics::{Estimate, mean};
use crate::{Content, Measured, Outcome, Record, Study};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fared {
    pub arm: String,
    /// How many replays were measured.
    pub players: u32,
    pub median_minutes: Option<f64>,
    /// The dungeon's.
    pub rooms: Vec<RoomDeaths>,
    /// The dungeon's score for the mean deaths, once someone has cleared every room.
    pub score: Option<f64>,
    /// The tower defense's.
    pub levels: Vec<LevelWaves>,
    /// How many people chose each of its difficulties.
    pub difficulties: Vec<(Difficulty, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomDeaths {
    pub name: String,
    pub target_deaths: f64,
    pub entered: u32,
    /// The mean is over these people, since the others' deaths were cut short.
    pub cleared: u32,
    pub mean_deaths: Option<f64>,
    pub ci95: Option<[f64; 2]>,
}

/// First tries only, so that each person counts once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelWaves {
    pub name: String,
    pub tried: u32,
    pub won: u32,
    pub waves: Vec<WaveMeans>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WaveMeans {
    pub players: u32,
    pub lives_lost: f64,
    /// The share of the path that its units covered.
    pub completion: f64,
}

impl Fared {
    pub(super) fn of(study: &Study, records: &[&Record], arm: usize) -> Self {
        let (mut minutes, mut dungeons, mut defenses) = (Vec::new(), Vec::new(), Vec::new());
        for record in records {
            let round = study.order(record.group).iter().position(|&played| played == arm);
            if let Some(play) = round.and_then(|round| record.play(round))
                && let Some(Measured::Replayed { outcome, .. }) = &play.measured
            {
                minutes.push(f64::from(play.played_ms) / 60_000.0);
                match outcome {
                    Outcome::Dungeon(outcome) => dungeons.push(outcome),
                    Outcome::Defense(outcome) => defenses.push(outcome),
                }
            }
        }
        minutes.sort_unstable_by(f64::total_cmp);
        let middle = minutes.len().saturating_sub(1) / 2..=minutes.len() / 2;
        let mut fared = Self {
            arm: study.arms[arm].name.clone(),
            players: minutes.len() as u32,
            median_minutes: minutes.get(middle).and_then(mean),
            ..Self::default()
        };
        match &study.arms[arm].content {
            Content::Dungeon(dungeon) => fared.count_deaths(dungeon, &dungeons),
            Content::Defense(defense) => fared.count_waves(defense, &defenses),
        }
        fared
    }

    fn count_deaths(&mut self, dungeon: &Dungeon, outcomes: &[&dungeon::Outcome]) {
        for (index, room) in dungeon.rooms.iter().enumerate() {
            let entered = outcomes.iter().filter(|outcome| index < outcome.deaths.len());
            let cleared = entered.clone().filter(|outcome| index < outcome.cleared as usize);
            let deaths: Vec<f64> = cleared.map(|outcome| outcome.deaths[index].into()).collect();
            let interval = Estimate::of_mean(&deaths).map(|mean| mean.interval(0.95));
            self.rooms.push(RoomDeaths {
                name: room.name.clone(),
                target_deaths: room.target_deaths,
                entered: entered.count() as u32,
                cleared: deaths.len() as u32,
                mean_deaths: mean(&deaths),
                ci95: interval.map(|[low, high]| [low.max(0.0), high]),
            });
        }
        let means: Option<Vec<f64>> = self.rooms.iter().map(|room| room.mean_deaths).collect();
        self.score = means.map(|means| dungeon.score(means));
    }

    fn count_waves(&mut self, defense: &Defense, outcomes: &[&defense::Outcome]) {
        for (index, level) in (0..).zip(&defense.levels) {
            let mut level = LevelWaves { name: level.name.clone(), ..LevelWaves::default() };
            let tries = outcomes.iter().map(|outcome| &outcome.attempts);
            for first in tries.filter_map(|tries| tries.iter().find(|one| one.level == index)) {
                level.tried += 1;
                level.won += u32::from(first.ending == Some(Ending::Won));
                level.waves.resize(level.waves.len().max(first.waves.len()), WaveMeans::default());
                for (sums, wave) in level.waves.iter_mut().zip(&first.waves) {
                    sums.players += 1;
                    sums.lives_lost += f64::from(wave.lives_lost);
                    sums.completion += f64::from(wave.completion.0) / 1000.0;
                }
            }
            for wave in &mut level.waves {
                wave.lives_lost /= f64::from(wave.players);
                wave.completion /= f64::from(wave.players);
            }
            self.levels.push(level);
        }
        let chose = |difficulty| {
            let same = outcomes.iter().filter(|outcome| outcome.difficulty == Some(difficulty));
            (difficulty, same.count() as u32)
        };
        self.difficulties = Difficulty::ALL.map(chose).to_vec();
    }
}
