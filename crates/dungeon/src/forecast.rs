use crate::{Dice, Event, Fight, HeroRules, Move, Room, Tenths};

/// What a move would lead to by the end of its turn. Luck has no part in any of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    pub slain: u32,
    /// The damage of the attacks that would reach the hero.
    pub suffered: Tenths,
    pub dies: bool,
    pub wins: bool,
}

impl Fight {
    /// Whether [`Fight::threat`] is enough to kill the hero as things stand.
    pub fn is_lethal(&self, room: &Room) -> bool {
        self.threat(room) >= self.hero.health
    }

    /// Tries a move on a copy of the fight. `None` if the move is not allowed.
    ///
    /// ```
    /// # use dungeon::{Fight, Hero, Move, Shipped, Tenths, Weapon};
    /// let dungeon = Shipped::Paper.dungeon();
    /// let (rules, room) = (&dungeon.hero, &dungeon.rooms[0]);
    /// let fight = Fight::new(Hero::new(rules, Weapon::Longsword), room);
    /// let forecast = fight.forecast(Move::Longsword(0), rules, room).unwrap();
    /// assert_eq!((forecast.suffered, forecast.dies), (Tenths(102), false));
    /// assert_eq!(fight.forecast(Move::Greatsword, rules, room), None);
    /// ```
    pub fn forecast(&self, choice: Move, rules: &HeroRules, room: &Room) -> Option<Forecast> {
        self.allows(choice).ok()?;
        let (mut trial, mut events) = (self.clone(), Vec::new());
        trial.take_turn(choice, rules, room, &mut Dice::new(0), &mut events);
        let mut forecast = Forecast { wins: trial.is_won(), ..Forecast::default() };
        for event in events {
            match event {
                Event::Slain { .. } => forecast.slain += 1,
                Event::Attacked { attack, .. } => forecast.suffered.0 += attack.damage.0,
                Event::Died => forecast.dies = true,
                _ => {}
            }
        }
        Some(forecast)
    }
}
