//! Groups of 11 simulated people, who play once each and are then tuned for.

use std::sync::Arc;

use dungeon::{Action, Aim, Dungeon, Fit, Move, Player, Run, Shipped, Tally};
use game::{Game, Recorder, Stream, fork};
use tuning::dungeon::{Job, Settings};

const SIZE: u64 = 11;

/// A habit that no [`Player`] has, so that no fit can be exact.
#[derive(Clone, Copy)]
enum Quirk {
    /// Drinks when the coming turn would kill, whatever its health.
    Panics,
    /// Never drinks its last two potions, except in the last room.
    Hoards,
    /// Drinks only on the turn before a special attack.
    Braces,
    /// Always takes the longsword to the last monster.
    Duels,
    /// Slips more with every room.
    Tires,
    /// Gives up on potions after two deaths in a room.
    Sulks,
}

const QUIRKS: [Quirk; 6] =
    [Quirk::Panics, Quirk::Hoards, Quirk::Braces, Quirk::Duels, Quirk::Tires, Quirk::Sulks];

struct Person(Player, Option<Quirk>);

impl Person {
    fn draw(draw: &mut Stream, has_quirk: bool) -> Self {
        let ahead = if draw.below(3) == 0 && !has_quirk { draw.between(1, 4) } else { 0 };
        let player = Player {
            drinks: if ahead > 0 { draw.between(50, 100) } else { draw.between(0, 75) },
            slips: draw.between(0, 20),
            ahead,
            aim: Aim::ALL[draw.below(3) as usize],
            longsword: 50,
        };
        Self(player, has_quirk.then(|| QUIRKS[draw.below(6) as usize]))
    }

    fn choose(&self, run: &Run, whim: &mut Stream) -> Move {
        let (fight, room, dungeon) = (run.fight().unwrap(), run.room(), run.dungeon());
        let (mut player, index) = (self.0, run.room_index());
        let drinks_if = |now: bool| if now { 100 } else { 0 };
        match self.1 {
            Some(Quirk::Panics) => player.drinks = drinks_if(fight.is_lethal(room)),
            Some(Quirk::Hoards) if fight.hero.potions <= 2 && index + 1 < dungeon.rooms.len() => {
                player.drinks = 0;
            }
            Some(Quirk::Braces) => {
                let is_near =
                    |monster: usize| room.monsters[monster].turns_to_special(fight.turn) == 1;
                player.drinks = drinks_if(fight.living().any(is_near));
            }
            Some(Quirk::Duels) if fight.hero.longsword && !fight.is_thirsty(player.drinks) => {
                return Move::Longsword(fight.living().last().unwrap() as u8);
            }
            Some(Quirk::Tires) => player.slips = 10 * index as u32,
            Some(Quirk::Sulks) if fight.deaths >= 2 => player.drinks = 0,
            _ => {}
        }
        player.choose(fight, &dungeon.hero, room, whim)
    }

    fn play(&self, dungeon: &Arc<Dungeon>, seed: u64) -> Recorder<Run> {
        let (mut run, mut whim) =
            (Recorder::start(dungeon.clone(), seed), Stream::new(seed, "slips"));
        run.act(Action::Choose(self.0.weapon(seed)), &mut ()).unwrap();
        while !Run::is_over(run.game()) {
            run.act(Action::Turn(self.choose(run.game(), &mut whim)), &mut ()).unwrap();
        }
        run
    }
}

/// The scores of one group, of which `outsiders` have quirks, on `runs` fresh runs each: in the
/// dungeon tuned for the greedy player, and in the one retuned from their single runs of that.
pub fn retune(seed: u64, outsiders: u64, runs: u64) -> [f64; 2] {
    let draw = &mut Stream::new(seed, "group");
    let group: Vec<Person> =
        (0..SIZE).map(|number| Person::draw(draw, number < outsiders)).collect();
    let tune = |start: &Dungeon, players| {
        let settings = Settings { seed, players, ..Settings::default() };
        Arc::new(Job::start(start, &settings).unwrap().run().dungeon)
    };
    let first = tune(&Shipped::Untuned.dungeon(), Player::GREEDY.into());
    let replay = |(n, person): (u64, &Person)| {
        (first.clone(), person.play(&first, fork(seed, "first", n)).replay())
    };
    let replays: Vec<_> = (0..).zip(&group).map(replay).collect();
    let second = tune(&first, Fit::of(&replays).unwrap().players);
    [first, second].map(|dungeon| {
        let mut tally = Tally::new(dungeon.rooms.len());
        for (number, person) in (0..runs * SIZE).zip(group.iter().cycle()) {
            tally.add(person.play(&dungeon, fork(seed, "fresh", number)).game().outcome().deaths);
        }
        dungeon.score(tally.mean_deaths())
    })
}
