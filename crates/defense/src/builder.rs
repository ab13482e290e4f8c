//! Simulated players. They see what a person sees, and build between waves.

use std::sync::Arc;

use game::{Game, Stream};
use serde::{Deserialize, Serialize};

use crate::{
    Action, Cell, Defense, Difficulty, Layout, Outcome, Phase, Rules, Run, Span, Ticks, TowerKind,
    Track,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Puts any tower anywhere that reaches the path, and seldom upgrades.
    Careless,
    /// Buys a loose mix, picks fair cells and upgrades half the time: a newcomer who pays attention.
    Casual,
    /// Keeps a balanced mix on the best cells, and upgrades before building more.
    Expert,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Careless, Self::Casual, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Careless => "Careless",
            Self::Casual => "Casual",
            Self::Expert => "Expert",
        }
    }
}

/// A simulated player, described by its habits.
#[derive(Clone, Debug)]
pub struct Builder {
    /// How it would like to share its credits among the towers, in table order.
    mix: [u32; 6],
    /// The percentage of its purchases that ignore what it already has.
    whim: u32,
    /// It picks at random from this percentage of the useful cells, best first.
    sloppiness: u32,
    /// The percentage of its chances to upgrade that it takes.
    upgrades: u32,
    luck: Stream,
}

impl Builder {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let (mix, whim, sloppiness, upgrades) = match skill {
            Skill::Careless => ([1, 1, 1, 1, 1, 1], 100, 100, 10),
            Skill::Casual => ([4, 3, 5, 5, 1, 1], 40, 30, 50),
            Skill::Expert => ([2, 1, 8, 7, 2, 1], 0, 4, 100),
        };
        Self { mix, whim, sloppiness, upgrades, luck: Stream::new(seed, "builder") }
    }

    /// The same builder, buying only these towers, in equal measure.
    #[must_use]
    pub fn only(self, kinds: &[TowerKind]) -> Self {
        Self { mix: TowerKind::ALL.map(|kind| kinds.contains(&kind).into()), ..self }
    }

    /// What it builds on an empty track with so many credits.
    pub fn layout(&mut self, rules: &Rules, track: Arc<Track>, credits: u32) -> Layout {
        let mut layout = Layout::new(track);
        loop {
            let spent: u32 = spending(rules, &layout).iter().sum();
            match self.purchase(rules, &layout, credits - spent) {
                Some(Action::Build(cell, kind)) => drop(layout.build(rules, cell, kind)),
                Some(Action::Upgrade(cell)) => layout.upgrade(rules, cell),
                _ => return layout,
            }
        }
    }

    /// Its next action in a run that is not over. It skips a level that it loses.
    pub fn action(&mut self, run: &Run, difficulty: Difficulty) -> Action {
        match run.phase() {
            Phase::Choosing => Action::Choose(difficulty),
            Phase::Building => {
                self.purchase(run.rules(), run.layout(), run.credits()).unwrap_or(Action::Launch)
            }
            Phase::Fighting => Action::Wait(Ticks(u32::MAX)),
            Phase::Won | Phase::Lost | Phase::Over => Action::Next,
        }
    }

    /// Plays a whole run, on `difficulty` unless the content fixes one.
    pub fn play(&mut self, content: &Arc<Defense>, difficulty: Difficulty, seed: u64) -> Outcome {
        let mut run = Run::start(content.clone(), seed);
        while !run.is_over() {
            let action = self.action(&run, difficulty);
            run.act(&action, &mut ()).expect("a builder keeps to the rules");
        }
        run.outcome()
    }

    fn purchase(&mut self, rules: &Rules, layout: &Layout, credits: u32) -> Option<Action> {
        let spent = spending(rules, layout);
        let whim = self.luck.below(100) < self.whim;
        let mut wishes: Vec<(u32, TowerKind)> = Vec::new();
        for (kind, share) in TowerKind::ALL.into_iter().zip(self.mix).filter(|wish| wish.1 > 0) {
            let outlay = spent[kind as usize].saturating_add(rules.towers[kind].cost);
            wishes.push((if whim { self.luck.below(1000) } else { outlay } * 100 / share, kind));
        }
        wishes.sort_unstable();
        wishes.into_iter().find_map(|(_, kind)| {
            let stats = &rules.towers[kind];
            let plain = layout.towers().iter().find(|tower| tower.kind == kind && !tower.upgraded);
            match plain.filter(|_| self.luck.below(100) < self.upgrades) {
                Some(tower) => (stats.upgrade <= credits).then_some(Action::Upgrade(tower.cell)),
                None if stats.cost > credits => None,
                None => self.site(rules, layout, kind).map(|cell| Action::Build(cell, kind)),
            }
        })
    }

    fn site(&mut self, rules: &Rules, layout: &Layout, kind: TowerKind) -> Option<Cell> {
        let free = layout.track().cells().filter(|&cell| layout.is_free(cell));
        let mut sites: Vec<(u64, Cell)> = free
            .map(|cell| (usefulness(rules, layout, kind, cell), cell))
            .filter(|site| site.0 > 0)
            .collect();
        let choices = (sites.len() as u32 * self.sloppiness).div_ceil(100);
        let rank = self.luck.below(choices) as usize;
        (rank < sites.len()).then(|| sites.select_nth_unstable_by(rank, |a, b| b.cmp(a)).1.1)
    }
}

/// The credits that stand on the board in each kind of tower.
fn spending(rules: &Rules, layout: &Layout) -> [u32; 6] {
    let mut spent = [0; 6];
    for tower in layout.towers() {
        spent[tower.kind as usize] += rules.worth(tower.kind, tower.upgraded);
    }
    spent
}

/// How good a cell is for a tower: for a gun the path it covers, and otherwise the guns it helps.
fn usefulness(rules: &Rules, layout: &Layout, kind: TowerKind, cell: Cell) -> u64 {
    let stats = &rules.towers[kind];
    let guns = layout.towers().iter().filter(|tower| tower.gun.is_some());
    if stats.boost.is_some() {
        let helped = guns.filter(|gun| gun.boost.0 == 0 && cell.reaches(gun.cell, stats.range));
        return helped.map(|gun| u64::from(rules.worth(gun.kind, gun.upgraded))).sum();
    }
    let spans = layout.track().spans(cell, stats.range);
    if stats.slow.is_none() {
        return overlap(&spans, &spans);
    }
    let slows = layout.towers().iter().filter(|tower| tower.kind == kind);
    let slowed: u64 = slows.map(|tower| overlap(&spans, &tower.spans)).sum();
    let whole = overlap(&spans, &spans).max(1);
    let under_fire: u64 = guns.map(|gun| overlap(&spans, &gun.spans)).sum();
    under_fire * whole.saturating_sub(slowed) / whole
}

/// The steps of path that lie in both lists.
fn overlap(some: &[Span], others: &[Span]) -> u64 {
    let shared = |a: &Span, b: &Span| u64::from(a.to.min(b.to).saturating_sub(a.from.max(b.from)));
    some.iter().flat_map(|a| others.iter().map(move |b| shared(a, b))).sum()
}
