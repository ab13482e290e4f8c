use dungeon::{Dungeon, Mix};
use game::fork;

use super::Settings;
use super::sample::Sample;

/// About the most work that a job takes by default: some tens of seconds.
pub(super) const WORK: u64 = 10_000_000_000;

/// The dungeon on trial. All of a job's whole plays happen here, each with luck of its own.
pub(super) struct Arena {
    pub dungeon: Dungeon,
    players: Mix,
    seed: u64,
    plays: u64,
}

impl Arena {
    pub fn new(dungeon: Dungeon, settings: &Settings) -> Self {
        Self { dungeon, players: settings.players.clone(), seed: settings.seed, plays: 0 }
    }

    /// Starts the count again, with the luck of another seed.
    pub fn restart(&mut self, seed: u64) {
        (self.seed, self.plays) = (seed, 0);
    }

    pub fn plays(&self) -> u64 {
        self.plays
    }

    pub fn sample(&self) -> Sample {
        Sample::new(&self.dungeon)
    }

    /// Adds one play to `sample`.
    pub fn play(&mut self, sample: &mut Sample) {
        sample.add(self.players.play(&self.dungeon, fork(self.seed, "tuning", self.plays)));
        self.plays += 1;
    }

    /// About how many monsters' attacks the longest play holds: the unit that work is counted in.
    pub fn work_in_a_play(&self) -> u64 {
        let hero = &self.dungeon.hero;
        let weakest = hero.strength + hero.longsword.min(hero.greatsword);
        let attacks = self.dungeon.rooms.iter().flat_map(|room| {
            // A monster attacks until it and all before it are dead.
            room.monsters.iter().scan(0, |blows, monster| {
                *blows += u64::from(monster.health.div_ceil(weakest));
                Some(*blows)
            })
        });
        attacks.sum::<u64>() * u64::from(hero.potions + 1) * self.players.effort()
    }
}
