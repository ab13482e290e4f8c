use game::{Problem, Sink};

use crate::limits::MONSTERS_IN_A_ROOM;
use crate::{Event, Hero, HeroRules, Item, Luck, Monster, Move, Room, Tenths, Weapon};

/// A monster's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub damage: Tenths,
    pub special: bool,
}

impl Monster {
    /// What it does on `turn`, counted from 1 in its room.
    #[inline]
    pub fn attack(&self, turn: u32) -> Attack {
        let special = turn.is_multiple_of(self.special_every);
        Attack { damage: if special { self.special_damage } else { self.damage }, special }
    }

    /// How many turns after `turn` its special attack comes; 0 if it comes on `turn`.
    pub fn turns_to_special(&self, turn: u32) -> u32 {
        turn.next_multiple_of(self.special_every) - turn
    }
}

/// The fight in one room. It depends only on that room and on the hero who walked in.
///
/// Every method that takes a room expects the one the fight began in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub hero: Hero,
    /// The turn about to be taken, from 1.
    pub turn: u32,
    pub deaths: u32,
    /// Bit `i` is set while monster `i` lives.
    living: u32,
    health: [u32; MONSTERS_IN_A_ROOM],
}

impl Fight {
    #[inline]
    pub fn new(hero: Hero, room: &Room) -> Self {
        let mut health = [0; MONSTERS_IN_A_ROOM];
        for (health, monster) in health.iter_mut().zip(&room.monsters) {
            *health = monster.health;
        }
        let living = u32::MAX >> (u32::BITS - room.monsters.len() as u32);
        Self { hero, turn: 1, deaths: 0, living, health }
    }

    /// The indices of the living monsters, in file order.
    #[inline]
    pub fn living(&self) -> impl Iterator<Item = usize> + use<> {
        let mut rest = self.living;
        std::iter::from_fn(move || {
            let index = (rest != 0).then(|| rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            index
        })
    }

    /// What is left of a monster; 0 for one that is dead or not in the room.
    #[inline]
    pub fn health(&self, monster: usize) -> u32 {
        self.health.get(monster).copied().unwrap_or(0)
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        self.living == 0
    }

    /// The damage that the living monsters will deal this turn, if none of them falls first.
    pub fn threat(&self, room: &Room) -> Tenths {
        Tenths(self.living().map(|index| room.monsters[index].attack(self.turn).damage.0).sum())
    }

    /// Says why a move cannot be made.
    pub fn allows(&self, choice: Move) -> Result<(), Problem> {
        let refusal = match choice {
            _ if self.is_won() => "the fight is over",
            Move::Drink if self.hero.potions == 0 => "the hero has no potion",
            Move::Greatsword if !self.hero.greatsword => "the hero has no greatsword",
            Move::Longsword(_) if !self.hero.longsword => "the hero has no longsword",
            Move::Longsword(target) if self.health(target.into()) == 0 => {
                "no living monster stands there"
            }
            _ => return Ok(()),
        };
        Err(Problem::new(refusal))
    }

    /// Plays one turn: the hero's move, which [`Fight::allows`] must accept, then the monsters'.
    // Browsers pay far more for a call than native code does: a fifth of a play's time.
    #[inline(always)]
    pub fn take_turn(
        &mut self,
        choice: Move,
        rules: &HeroRules,
        room: &Room,
        luck: &mut impl Luck,
        events: &mut impl Sink<Event>,
    ) {
        if choice == Move::Drink {
            self.drink(rules, events);
        } else {
            let (weapon, targets) = match choice {
                Move::Longsword(target) => (Weapon::Longsword, 1 << target),
                _ => (Weapon::Greatsword, self.living),
            };
            self.strike(weapon, targets, rules, room, luck, events);
        }
        self.suffer(rules, room, events);
        self.turn += 1;
    }

    #[inline]
    fn drink(&mut self, rules: &HeroRules, events: &mut impl Sink<Event>) {
        let healed = self.hero.healing(rules);
        self.hero.potions -= 1;
        self.hero.health.0 += healed.0;
        events.emit(Event::Drank { healed, left: self.hero.health });
    }

    /// Hits the monsters whose bits are set in `targets`, all with the strength held beforehand.
    #[inline(always)]
    fn strike(
        &mut self,
        weapon: Weapon,
        mut targets: u32,
        rules: &HeroRules,
        room: &Room,
        luck: &mut impl Luck,
        events: &mut impl Sink<Event>,
    ) {
        let damage = self.hero.blow(rules, weapon);
        let mut slain = 0u32;
        while targets != 0 {
            let monster = targets.trailing_zeros() as usize;
            targets &= targets - 1;
            let left = self.health[monster].saturating_sub(damage);
            self.health[monster] = left;
            slain |= u32::from(left == 0) << monster;
            events.emit(Event::Struck { weapon, monster, damage, left });
        }
        self.living &= !slain;
        while slain != 0 {
            self.loot(slain.trailing_zeros() as usize, rules, room, luck, events);
            slain &= slain - 1;
        }
    }

    fn loot(
        &mut self,
        monster: usize,
        rules: &HeroRules,
        room: &Room,
        luck: &mut impl Luck,
        events: &mut impl Sink<Event>,
    ) {
        let fallen = &room.monsters[monster];
        events.emit(Event::Slain { monster, experience: fallen.health });
        for (item, chance) in [
            (Item::Potion, fallen.potion_drop),
            (Item::Weapon(Weapon::Longsword), fallen.longsword_drop),
            (Item::Weapon(Weapon::Greatsword), fallen.greatsword_drop),
        ] {
            let owned = matches!(item, Item::Weapon(weapon) if self.hero.owns(weapon));
            if !owned && luck.drops(chance) {
                self.hero.take(item);
                events.emit(Event::Dropped { monster, item });
            }
        }
        self.hero.learn(fallen.health, rules, luck, events);
    }

    #[inline(always)]
    fn suffer(&mut self, rules: &HeroRules, room: &Room, events: &mut impl Sink<Event>) {
        for monster in self.living() {
            let attack = room.monsters[monster].attack(self.turn);
            let left = Tenths(self.hero.health.0.saturating_sub(attack.damage.0));
            self.hero.health = left;
            events.emit(Event::Attacked { monster, attack, left });
            if left.0 == 0 {
                self.deaths += 1;
                self.hero.health = self.hero.max_health;
                self.hero.potions = rules.potions;
                events.emit(Event::Died);
                return;
            }
        }
    }
}
