use crate::{Layout, Milli, Rules, STEPS_PER_CELL, Script, UnitKind};

/// All that a director may look at.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub rules: &'a Rules,
    pub layout: &'a Layout,
    pub budget: u32,
    /// The level's own wave for this turn.
    pub script: &'a Script,
    pub lives: u32,
    /// Counts from 0 in each level.
    pub wave: u32,
    /// The units of the level's earlier waves, in table order.
    pub sent: [u32; 6],
    /// For the director's own draws. It must tell nothing of the luck that the wave will meet.
    pub seed: u64,
}

impl<'a> Situation<'a> {
    /// What [`Situation::senses`] gives after the six kinds of tower.
    pub const OTHER_SENSES: [&'static str; 4] = ["Budget", "Cover", "Lives", "Aim"];

    /// The first wave of a level that has no script.
    pub fn new(rules: &'a Rules, layout: &'a Layout, budget: u32) -> Self {
        static BLANK: Script = Script { income: 0, groups: Vec::new() };
        let lives = rules.lives;
        Self { rules, layout, budget, script: &BLANK, lives, wave: 0, sent: [0; 6], seed: 0 }
    }

    /// The inputs of `flow` and `hardest`, each from 0 to 1. For each kind of tower: its price
    /// times the path it covers, against the budget. Then the budget, where along the path the
    /// cover is centred, the lives and the aim.
    pub fn senses(&self, aim: Milli) -> [f32; 10] {
        let (mut senses, mut whole, mut moment) = ([0.0; 10], f32::MIN_POSITIVE, 0.0);
        for tower in self.layout.towers() {
            let price = self.rules.towers[tower.kind].cost * (1 + u32::from(tower.upgraded));
            for span in &tower.spans {
                let cover = price as f32 * (span.to - span.from) as f32 / STEPS_PER_CELL as f32;
                senses[tower.kind as usize] += cover;
                whole += cover;
                moment += cover * (span.from + span.to) as f32 / 2.0;
            }
        }
        let against = |amount: f32, usual: f32| amount / (amount + usual);
        for cover in &mut senses[..6] {
            *cover = against(*cover, 20.0 * self.budget.max(1) as f32);
        }
        senses[6] = against(self.budget as f32, 40.0);
        senses[7] = moment / whole / self.layout.track().length() as f32;
        senses[8] = against(self.lives as f32, 20.0);
        senses[9] = aim.value() as f32;
        senses
    }

    /// The most of each unit that the wave may hold: none of one that is still locked.
    pub(crate) fn unlocked(&self) -> [u32; 6] {
        UnitKind::ALL.map(|unit| if self.rules.is_unlocked(unit, self.wave) { u32::MAX } else { 0 })
    }

    /// The most of each unit that keeps it to half of the level's points so far.
    pub(crate) fn varied(&self) -> [u32; 6] {
        let half = (self.rules.points(self.sent) + self.budget) / 2;
        let mut most = self.unlocked();
        for unit in UnitKind::ALL {
            let (most, sent) = (&mut most[unit as usize], self.sent[unit as usize]);
            *most = (half / self.rules.units[unit].points).saturating_sub(sent).min(*most);
        }
        most
    }
}
