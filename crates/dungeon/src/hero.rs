use game::Sink;

use crate::{Event, HeroRules, Item, Luck, Tenths, Weapon};

/// Everything that the hero carries from one room to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hero {
    pub health: Tenths,
    pub max_health: Tenths,
    pub strength: u32,
    pub potions: u32,
    pub experience: u32,
    pub longsword: bool,
    pub greatsword: bool,
}

impl Hero {
    pub fn new(rules: &HeroRules, weapon: Weapon) -> Self {
        Self {
            health: Tenths::whole(rules.health),
            max_health: Tenths::whole(rules.health),
            strength: rules.strength,
            potions: rules.potions,
            experience: 0,
            longsword: weapon == Weapon::Longsword,
            greatsword: weapon == Weapon::Greatsword,
        }
    }

    #[inline]
    pub fn owns(&self, weapon: Weapon) -> bool {
        match weapon {
            Weapon::Longsword => self.longsword,
            Weapon::Greatsword => self.greatsword,
        }
    }

    /// The damage that one blow with `weapon` deals to each monster it hits.
    #[inline]
    pub fn blow(&self, rules: &HeroRules, weapon: Weapon) -> u32 {
        self.strength
            + match weapon {
                Weapon::Longsword => rules.longsword,
                Weapon::Greatsword => rules.greatsword,
            }
    }

    /// What a potion would restore now.
    #[inline]
    pub fn healing(&self, rules: &HeroRules) -> Tenths {
        Tenths::whole(rules.potion_heal).min(Tenths(self.max_health.0 - self.health.0))
    }

    /// Counts from 1.
    pub fn level(&self, rules: &HeroRules) -> u32 {
        self.experience / rules.xp_per_level + 1
    }

    /// The experience gathered since the last level.
    pub fn progress(&self, rules: &HeroRules) -> u32 {
        self.experience % rules.xp_per_level
    }

    #[inline]
    pub(crate) fn take(&mut self, item: Item) {
        match item {
            Item::Potion => self.potions += 1,
            Item::Weapon(Weapon::Longsword) => self.longsword = true,
            Item::Weapon(Weapon::Greatsword) => self.greatsword = true,
        }
    }

    #[inline]
    pub(crate) fn learn(
        &mut self,
        experience: u32,
        rules: &HeroRules,
        luck: &mut impl Luck,
        events: &mut impl Sink<Event>,
    ) {
        let before = self.level(rules);
        self.experience += experience;
        for _ in before..self.level(rules) {
            let (health, strength) =
                (luck.gain(rules.health_per_level), luck.gain(rules.strength_per_level));
            self.max_health.0 += Tenths::whole(health).0;
            self.strength += strength;
            events.emit(Event::Levelled { health, strength });
        }
    }
}
