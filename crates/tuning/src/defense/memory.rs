use rustc_hash::FxHashMap;

use super::{Score, Trial};

/// Past this many waves, which take some 15 MB, the memory starts afresh.
const MOST_WAVES: usize = 300_000;

/// The scores of waves already played. Many genomes round to the same wave, and a wave's luck is
/// fixed by its lane, so remembering changes the time taken and never the result.
#[derive(Default)]
pub(super) struct Memory {
    places: FxHashMap<Trial, u32>,
    scores: Vec<Score>,
    /// Waves that have a place but no score yet.
    wanted: Vec<Trial>,
    /// The place of each wave of this generation.
    asked: Vec<u32>,
}

impl Memory {
    /// Begins a generation that needs these waves.
    pub fn ask(&mut self, trials: impl Iterator<Item = Trial>) {
        if self.scores.len() > MOST_WAVES {
            self.places.clear();
            self.scores.clear();
        }
        self.asked.clear();
        for trial in trials {
            let next = self.places.len() as u32;
            let place = *self.places.entry(trial).or_insert(next);
            if place == next {
                self.wanted.push(trial);
            }
            self.asked.push(place);
        }
    }

    pub fn wanted(&self) -> &[Trial] {
        &self.wanted
    }

    /// Takes the scores of the wanted waves, and gives those of all that were asked for.
    pub fn answer(&mut self, scores: &[Score]) -> Vec<Score> {
        self.scores.extend_from_slice(scores);
        self.wanted.clear();
        self.asked.iter().map(|&place| self.scores[place as usize]).collect()
    }
}

#[test]
fn a_wave_is_played_once_until_the_memory_is_full() {
    let trial = |n: u32| Trial::new(0, [n & 0xffff, n >> 16, 0, 0, 0, 0]);
    let score = |t: &Trial| Score { completion: f64::from(t.units[0]), lives: 0 };
    let mut memory = Memory::default();
    let mut play = |trials: Vec<Trial>| {
        memory.ask(trials.iter().copied());
        let played: Vec<Score> = memory.wanted().iter().map(score).collect();
        assert!(memory.answer(&played).into_iter().eq(trials.iter().map(score)));
        assert!(memory.places.len() <= MOST_WAVES + trials.len());
        played.len()
    };
    assert_eq!(play([1, 2, 1].map(trial).into()), 2);
    assert_eq!(play([2, 3, 1].map(trial).into()), 1);
    for batch in 0..8 {
        play((0..100_000).map(|n| trial(4 + batch * 100_000 + n)).collect());
    }
    assert_eq!(play([1, 1].map(trial).into()), 1);
}
