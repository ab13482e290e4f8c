use crate::{Battle, Event, Layout, Rules, Ticks, UnitView, Wave};

/// One wave against towers that do not change, a little at a time, for watching. It goes just as
/// [`Battle::run`] does with the same seed.
#[derive(Clone, Debug, Default)]
pub struct Rehearsal(Battle);

impl Rehearsal {
    pub fn start(layout: &Layout, wave: &Wave, seed: u64) -> Self {
        let mut battle = Battle::default();
        battle.start(layout, wave, seed);
        Self(battle)
    }

    /// Lets `time` pass, and returns what happened.
    pub fn advance(&mut self, rules: &Rules, layout: &Layout, time: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        self.0.advance(rules, layout, time, u32::MAX, &mut events);
        events
    }

    pub fn units(&self, rules: &Rules, layout: &Layout) -> Vec<UnitView> {
        self.0.units(rules, layout)
    }

    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }
}
