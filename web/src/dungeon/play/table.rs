//! A run in a player's hands.

use std::rc::Rc;

use dungeon::{Item, Run, Weapon};
use game::Recorder;

use super::deck::action_of;
use super::moment::Moment;
use super::reel::Reel;

/// Input changes it at once, so that no press acts on a state that is still being drawn.
pub struct Table {
    pub recorder: Recorder<Run>,
    pub moment: Rc<Moment>,
    /// A living monster, until the run is over.
    pub target: usize,
}

impl Table {
    pub fn new(recorder: Recorder<Run>) -> Self {
        let reel = Reel::of(&recorder);
        let mut table =
            Self { recorder, moment: reel.moment(reel.actions.len()).into(), target: 0 };
        table.shift_aim(0);
        table
    }

    fn living(&self) -> Vec<usize> {
        self.moment.run.fight().map(|fight| fight.living().collect()).unwrap_or_default()
    }

    /// Aims so many living monsters to the right, going round. A dead target gives way to the first.
    pub fn shift_aim(&mut self, steps: isize) {
        let living = self.living();
        let now = living.iter().position(|&monster| monster == self.target).unwrap_or(0);
        let next = (now as isize + steps).checked_rem_euclid(living.len() as isize);
        self.target = next.map_or(0, |next| living[next as usize]);
    }

    /// Plays a card. Returns whether the rules allowed it.
    pub fn play(&mut self, item: Item) -> bool {
        let (action, mut events) = (action_of(&self.moment.run, item, self.target), Vec::new());
        if self.recorder.act(action, &mut events).is_err() {
            return false;
        }
        let next = self.moment.then(action, self.recorder.game().clone(), &events);
        if next.rest.room != self.moment.rest.room {
            self.target = 0;
        }
        self.moment = next.into();
        self.shift_aim(0);
        true
    }

    /// Aims at a monster, or strikes it if it is the target already. Returns whether it struck.
    pub fn pick(&mut self, monster: usize) -> bool {
        self.living().contains(&monster)
            && std::mem::replace(&mut self.target, monster) == monster
            && [Weapon::Longsword, Weapon::Greatsword]
                .into_iter()
                .any(|w| self.play(Item::Weapon(w)))
    }
}
