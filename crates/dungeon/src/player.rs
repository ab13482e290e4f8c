//! Simulated players, each described by five numbers.

use std::fmt::{self, Display};
use std::str::FromStr;

use game::{Problem, Sink, Stream, check_range};

use crate::{Event, Fight, HeroRules, Luck, Move, Room, Weapon, greedy, plan};

/// A way of playing. It is written as a name, then any changes: `greedy:drinks=30:aim=weakest`.
///
/// ```
/// # use dungeon::Player;
/// let player: Player = "greedy:slips=10".parse()?;
/// assert_eq!(player, Player { slips: 10, ..Player::GREEDY });
/// # Ok::<(), game::Problem>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    /// It drinks strictly below this percentage of its health. If it looks ahead, it only may.
    pub drinks: u32,
    /// The percentage of turns on which it makes any move at random.
    pub slips: u32,
    /// How many turns it looks ahead.
    pub ahead: u32,
    pub aim: Aim,
    /// The percentage of runs that it starts with the longsword.
    pub longsword: u32,
}

/// Which monster the longsword goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    First,
    /// The one with the least health left.
    Weakest,
    /// The one whose ordinary attack is the strongest.
    Fiercest,
}

impl Aim {
    pub const ALL: [Self; 3] = [Self::First, Self::Weakest, Self::Fiercest];

    pub fn key(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Weakest => "weakest",
            Self::Fiercest => "fiercest",
        }
    }

    pub(crate) fn longsword(self, fight: &Fight, room: &Room) -> Move {
        let target = fight.living().min_by_key(|&monster| match self {
            Self::First => 0,
            Self::Weakest => fight.health(monster),
            Self::Fiercest => u32::MAX - room.monsters[monster].damage.0,
        });
        Move::Longsword(target.unwrap_or(0) as u8)
    }

    /// The greedy player's choice of weapon, with this aim.
    pub(crate) fn attack(self, fight: &Fight, room: &Room) -> Move {
        let several = fight.living().nth(1).is_some();
        if fight.hero.greatsword && (several || !fight.hero.longsword) {
            Move::Greatsword
        } else {
            self.longsword(fight, room)
        }
    }
}

impl Player {
    /// The paper's player.
    pub const GREEDY: Self =
        Self { drinks: 45, slips: 0, ahead: 0, aim: Aim::First, longsword: 50 };
    pub const MOST_AHEAD: u32 = 6;
    /// From the most deaths to the fewest, as measured on the untuned sample.
    pub const NAMED: [(&str, Self); 6] = [
        ("cautious", Self { drinks: 70, ..Self::GREEDY }),
        ("careless", Self { drinks: 70, slips: 40, ..Self::GREEDY }),
        ("greedy", Self::GREEDY),
        ("tactician", Self { drinks: 100, slips: 5, ahead: 2, aim: Aim::Weakest, longsword: 50 }),
        ("reckless", Self { drinks: 0, ..Self::GREEDY }),
        ("planner", Self { drinks: 100, slips: 0, ahead: 5, aim: Aim::Weakest, longsword: 50 }),
    ];

    /// The weapon that it starts the run of `seed` with.
    pub fn weapon(&self, seed: u64) -> Weapon {
        let long = Stream::new(seed, "weapon").below(100) < self.longsword;
        if long { Weapon::Longsword } else { Weapon::Greatsword }
    }

    /// Its move in a fight that is not yet won. It never drinks at full health, so every run ends.
    pub fn choose(&self, fight: &Fight, rules: &HeroRules, room: &Room, whim: &mut Stream) -> Move {
        if self.slips > 0 && whim.below(100) < self.slips {
            let pick = whim.below(fight.moves().count() as u32);
            return fight.moves().nth(pick as usize).expect("the pick is below the count");
        }
        self.intend(fight, rules, room, fight.is_thirsty(self.drinks))
    }

    /// Its move when it does not slip.
    pub(crate) fn intend(
        &self,
        fight: &Fight,
        rules: &HeroRules,
        room: &Room,
        thirsty: bool,
    ) -> Move {
        match self.ahead {
            0 if thirsty => Move::Drink,
            0 => self.aim.attack(fight, room),
            turns => plan::best_move(fight, rules, room, self.aim, turns, thirsty),
        }
    }

    /// Plays a fight until it is won.
    #[inline]
    pub fn finish(
        &self,
        fight: &mut Fight,
        rules: &HeroRules,
        room: &Room,
        (luck, whim): (&mut impl Luck, &mut Stream),
        events: &mut impl Sink<Event>,
    ) {
        let is_greedy = *self == Self::GREEDY;
        while !fight.is_won() {
            let choice = if is_greedy {
                greedy::choose(fight)
            } else {
                self.choose(fight, rules, room, whim)
            };
            fight.take_turn(choice, rules, room, luck, events);
        }
    }

    /// About how many turns it works out for each that it plays.
    pub fn effort(&self) -> u64 {
        if self.ahead == 0 { 1 } else { 3 << self.ahead }
    }

    /// Its habits, as the rest of a sentence that starts with "It".
    pub fn habits(&self) -> String {
        let mut habits = vec![match (self.drinks, self.ahead) {
            (0, _) => "never means to drink".to_owned(),
            (100, 1..) => "drinks when that pays".to_owned(),
            (share, 0) => format!("drinks below {share}% health"),
            (share, _) => format!("drinks below {share}% health if that pays"),
        }];
        habits.extend(match self.ahead {
            0 => None,
            1 => Some("looks a turn ahead".to_owned()),
            turns => Some(format!("looks {turns} turns ahead")),
        });
        habits.extend(
            (self.slips > 0).then(|| format!("moves at random on {}% of turns", self.slips)),
        );
        habits.extend(match self.longsword {
            50 => None,
            0 => Some("starts with the greatsword".to_owned()),
            100 => Some("starts with the longsword".to_owned()),
            share => Some(format!("starts {share}% of runs with the longsword")),
        });
        format!("{} and goes for the {} monster", habits.join(", "), self.aim.key())
    }

    fn numbers(&mut self) -> [(&'static str, &mut u32, u32); 4] {
        [
            ("drinks", &mut self.drinks, 100),
            ("slips", &mut self.slips, 100),
            ("ahead", &mut self.ahead, Self::MOST_AHEAD),
            ("longsword", &mut self.longsword, 100),
        ]
    }

    fn change(&mut self, change: &str) -> Result<(), Problem> {
        let (key, value) = change.split_once('=').unwrap_or((change, ""));
        let (key, value) = (key.trim(), value.trim());
        if key == "aim" {
            let aim = Aim::ALL.into_iter().find(|aim| aim.key() == value);
            self.aim = aim.ok_or_else(|| Problem::at(key, "must be first, weakest or fiercest"))?;
            return Ok(());
        }
        let Some((_, number, most)) = self.numbers().into_iter().find(|n| n.0 == key) else {
            let message = format!("“{key}” is not one of drinks, slips, ahead, aim and longsword");
            return Err(Problem::new(message));
        };
        *number = value.parse().map_err(|_| Problem::at(key, "must be a whole number"))?;
        check_range(key, *number, 0..=most)
    }
}

impl FromStr for Player {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.to_ascii_lowercase();
        let mut parts = text.split(':');
        let name = parts.next().unwrap_or_default().trim();
        let Some((_, mut player)) = Self::NAMED.into_iter().find(|named| named.0 == name) else {
            let names = Self::NAMED.map(|named| named.0).join(", ");
            return Err(Problem::new(format!("“{name}” is not a player; there are {names}")));
        };
        parts.try_for_each(|change| player.change(change))?;
        Ok(player)
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.iter().find(|named| named.1 == *self) {
            return f.write_str(name);
        }
        f.write_str("greedy")?;
        let (mut own, mut usual) = (*self, Self::GREEDY);
        for ((key, own, _), (_, usual, _)) in own.numbers().into_iter().zip(usual.numbers()) {
            if own != usual {
                write!(f, ":{key}={own}")?;
            }
        }
        if self.aim == usual.aim { Ok(()) } else { write!(f, ":aim={}", self.aim.key()) }
    }
}

impl Fight {
    /// Whether the hero has a potion and is strictly below `percent` of full health.
    pub fn is_thirsty(&self, percent: u32) -> bool {
        let (health, full) = (u64::from(self.hero.health.0), u64::from(self.hero.max_health.0));
        self.hero.potions > 0 && health * 100 < full * u64::from(percent)
    }

    /// Every move that is allowed, except drinking at full health.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let targets = self.living().filter(|_| self.hero.longsword);
        (targets.map(|monster| Move::Longsword(monster as u8)))
            .chain(self.hero.greatsword.then_some(Move::Greatsword))
            .chain(self.is_thirsty(100).then_some(Move::Drink))
    }
}
