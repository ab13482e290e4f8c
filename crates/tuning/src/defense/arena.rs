use std::cell::RefCell;

use defense::{Battle, Champion, Lanes, Layout, Rules, Shipped, Timing, Wave, WaveResult};
use game::fork;
use serde::{Deserialize, Serialize};

/// One wave on one lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Trial {
    /// The first lanes count from 0, and the harder ones follow.
    pub(super) lane: u8,
    pub(super) units: [u16; 6],
    /// `None` is the paper's.
    pub(super) timing: Option<Timing>,
}

/// How a wave did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The mean share of the path that its units covered.
    pub completion: f64,
    pub lives: u32,
}

impl From<WaveResult> for Score {
    fn from(result: WaveResult) -> Self {
        Self { completion: result.completion(), lives: result.leaked }
    }
}

/// The lanes, built and ready. Each has its own luck, which is the same for every wave.
#[derive(Clone)]
pub struct Arena {
    seed: u64,
    luck: u64,
    pub(super) rules: Rules,
    pub(super) lanes: Vec<(Layout, u32)>,
}

thread_local! {
    pub(super) static BATTLE: RefCell<Battle> = RefCell::default();
}

impl Arena {
    pub fn new(seed: u64) -> Self {
        Self::with_rules(seed, Shipped::Scripted.defense().rules)
    }

    pub(super) fn with_rules(seed: u64, rules: Rules) -> Self {
        let lanes = Lanes::shipped();
        let all = lanes.stage(false).iter().chain(lanes.stage(true));
        let lanes = all.map(|lane| (lanes.layout(&rules, lane), lane.budget)).collect();
        Self { seed, luck: fork(seed, "luck", 0), rules, lanes }
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    /// The same lanes with other luck. Training has luck 0.
    pub(super) fn with_luck(&self, luck: u64) -> Self {
        Self { luck: fork(self.seed, "luck", luck), ..self.clone() }
    }

    /// The number, tower counts and budget of each lane of a stage.
    pub(super) fn stage(&self, harder: bool) -> [(u8, [u32; 6], u32); Lanes::COUNT] {
        std::array::from_fn(|index| {
            let lane = index + usize::from(harder) * Lanes::COUNT;
            (lane as u8, self.lanes[lane].0.counts(), self.lanes[lane].1)
        })
    }

    pub(super) fn trials_of(&self, champion: &Champion, harder: bool) -> [Trial; Lanes::COUNT] {
        self.stage(harder).map(|(lane, towers, budget)| {
            Trial::new(lane, champion.units(&self.rules, towers, budget))
        })
    }

    pub fn play(&self, trial: &Trial) -> Score {
        self.play_by(Battle::run, trial)
    }

    /// The same score by [`Battle::run_every_tick`], as a yardstick.
    pub fn play_every_tick(&self, trial: &Trial) -> Score {
        self.play_by(Battle::run_every_tick, trial)
    }

    fn play_by(
        &self,
        run: impl Fn(&mut Battle, &Rules, &Layout, &Wave, u64) -> WaveResult,
        trial: &Trial,
    ) -> Score {
        let wave = Wave::timed(&self.rules, trial.units.map(u32::from), trial.timing);
        let (layout, _) = &self.lanes[usize::from(trial.lane)];
        let luck = fork(self.luck, "lane", trial.lane.into());
        BATTLE.with_borrow_mut(|battle| run(battle, &self.rules, layout, &wave, luck)).into()
    }

    pub fn play_all(&self, trials: &[Trial]) -> Vec<Score> {
        trials.iter().map(|trial| self.play(trial)).collect()
    }
}

impl Trial {
    pub(super) fn new(lane: u8, units: [u32; 6]) -> Self {
        Self { lane, units: units.map(|count| count as u16), timing: None }
    }
}
