use std::fmt::{self, Display};
use std::ops::Range;
use std::str::FromStr;

use game::{Problem, Stream, check_count, check_range, fork};
use serde::{Deserialize, Serialize};

use crate::{Dice, Dungeon, Fight, Hero, Player, Tally, simulate};

/// Who plays: one simulated player, or several in given shares. Each run draws one of them.
///
/// ```
/// # use dungeon::{Mix, Shipped};
/// let mix: Mix = "3*careless, planner".parse()?;
/// assert_eq!(mix.to_string(), "3*careless,planner");
/// assert_eq!(mix.simulate(&Shipped::Paper.dungeon(), 1, 0..10).plays(), 10);
/// # Ok::<(), game::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Mix(Vec<(Player, u32)>);

impl Mix {
    pub const MOST_PLAYERS: usize = 200;
    pub const MOST_SHARES: u32 = 1_000;

    /// Joins players, each with its number of shares. One that comes twice has them added up.
    pub fn new(players: impl IntoIterator<Item = (Player, u32)>) -> Result<Self, Problem> {
        let mut members: Vec<(Player, u32)> = Vec::new();
        for (player, shares) in players {
            let known = members.iter().position(|member| member.0 == player);
            let shares = shares.saturating_add(known.map_or(0, |index| members[index].1));
            check_range("shares", shares, 1..=Self::MOST_SHARES)?;
            match known {
                Some(index) => members[index].1 = shares,
                None => members.push((player, shares)),
            }
            check_count("mix", members.len(), "players", 1..=Self::MOST_PLAYERS)?;
        }
        check_count("mix", members.len(), "players", 1..=Self::MOST_PLAYERS)?;
        Ok(Self(members))
    }

    pub fn members(&self) -> &[(Player, u32)] {
        &self.0
    }

    pub fn shares(&self) -> u32 {
        self.0.iter().map(|member| member.1).sum()
    }

    /// The index of the member that holds this share, counting from 0.
    pub fn holder(&self, share: u32) -> usize {
        let mut passed = 0;
        let holds = |member: &(Player, u32)| {
            passed += member.1;
            share < passed
        };
        self.0.iter().position(holds).unwrap_or(0)
    }

    /// The mean of the members' [efforts](Player::effort).
    pub fn effort(&self) -> u64 {
        let efforts = self.0.iter().map(|(player, shares)| player.effort() * u64::from(*shares));
        efforts.sum::<u64>() / u64::from(self.shares())
    }

    /// The deaths in each room of the run of `seed`.
    pub fn play(&self, dungeon: &Dungeon, seed: u64) -> impl Iterator<Item = u32> {
        let player = self.0[self.holder(Stream::new(seed, "player").below(self.shares()))].0;
        let (mut dice, mut whim) = (Dice::new(seed), Stream::new(seed, "slips"));
        let mut hero = Hero::new(&dungeon.hero, player.weapon(seed));
        dungeon.rooms.iter().map(move |room| {
            let mut fight = Fight::new(hero, room);
            player.finish(&mut fight, &dungeon.hero, room, (&mut dice, &mut whim), &mut ());
            hero = fight.hero;
            fight.deaths
        })
    }

    /// As [`simulate`], for these players.
    pub fn simulate(&self, dungeon: &Dungeon, seed: u64, plays: Range<u64>) -> Tally {
        if *self == Self::default() {
            return simulate(dungeon, seed, plays);
        }
        let mut tally = Tally::new(dungeon.rooms.len());
        plays.for_each(|number| tally.add(self.play(dungeon, fork(seed, "play", number))));
        tally
    }
}

/// The greedy player alone.
impl Default for Mix {
    fn default() -> Self {
        Player::GREEDY.into()
    }
}

impl From<Player> for Mix {
    fn from(player: Player) -> Self {
        Self(vec![(player, 1)])
    }
}

impl FromStr for Mix {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let member = |text: &str| {
            let (shares, player) = text.split_once('*').unwrap_or(("1", text));
            let shares = shares.trim().parse();
            let shares = shares.map_err(|_| Problem::at("shares", "must be a whole number"))?;
            Ok((player.parse()?, shares))
        };
        Self::new(text.split(',').map(member).collect::<Result<Vec<_>, Problem>>()?)
    }
}

impl Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let member = |&(player, shares): &(Player, u32)| match shares {
            1 => player.to_string(),
            _ => format!("{shares}*{player}"),
        };
        f.write_str(&self.0.iter().map(member).collect::<Vec<_>>().join(","))
    }
}

impl TryFrom<String> for Mix {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Mix> for String {
    fn from(mix: Mix) -> Self {
        mix.to_string()
    }
}
