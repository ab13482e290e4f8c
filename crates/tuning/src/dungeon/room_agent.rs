//! The default agent. docs/methods.md gives the reason for each departure from the paper.
//!
//! One small actor moves every monster, and each room is rewarded for its own deaths. A play
//! therefore teaches the actor once for each monster, and its size does not grow with the dungeon.

use std::ops::Range;

use dungeon::Dungeon;
use game::Stream;
use learn::cacla::{Actor, Critic, Diverged, decay};

use super::agent::Agent;
use super::arena::Arena;
use super::sample::Sample;
use super::stats::{MOVES, STATS, Stats};
use super::{Cacla, Signals};

/// For a room, and shared among its monsters.
const ACTOR_RATE: f64 = 0.01;
const CRITIC_RATE: f64 = 0.02;
const DISCOUNT: f64 = 0.9;
const VARIANCE_RATE: f64 = 0.01;
/// σ at the start of a round, and the share of it that is left at the end.
const SIGMA: f64 = 0.5;
const SIGMA_FLOOR: f64 = 0.1;
const STEPS_IN_A_ROUND: u64 = 200;
/// After this many rounds a new actor starts from the best dungeon.
const ROUNDS_OF_AN_ACTOR: u64 = 3;

/// What the actor sees of a monster: its normalised stats, and then its room's miss.
type State = [f64; STATS + 1];

pub(super) struct RoomAgent {
    start: Stats,
    now: Position,
    best: Position,
    /// Each monster's state and action in this step.
    moves: Vec<(State, [f64; MOVES])>,
    actor: Actor,
    critic: Critic,
    frozen: bool,
    noise: Stream,
    steps: u64,
}

#[derive(Clone)]
struct Position {
    stats: Stats,
    rooms: Vec<Room>,
}

#[derive(Clone)]
struct Room {
    monsters: Range<usize>,
    /// Deaths less the target, in the latest play or check.
    miss: f64,
    /// A running mean of that.
    usual_miss: f64,
}

impl Room {
    /// A room far from its target takes long strides, and one on target all but stands still.
    fn stride(&self) -> f64 {
        (0.05 + self.usual_miss.abs()).min(4.0)
    }

    /// The inputs are scaled so that the miss, which says most, is learnt fastest.
    fn state(&self, stats: [f64; STATS]) -> State {
        let mut state = [2.0 * self.miss.clamp(-2.0, 2.0); STATS + 1];
        state[..STATS].copy_from_slice(&stats.map(|stat| 0.25 * stat));
        state
    }
}

/// The reward, negated. It is on one scale whether a room is one death out or a hundred.
fn cost(miss: f64) -> f64 {
    libm::log1p(miss.abs())
}

impl RoomAgent {
    pub fn new(dungeon: &Dungeon, variant: Cacla, seed: u64) -> Self {
        let start = Stats::new(dungeon, variant.update);
        let rooms = dungeon.rooms.iter().scan(0, |end, room| {
            let first = std::mem::replace(end, *end + room.monsters.len());
            Some(Room { monsters: first..*end, miss: 0.0, usual_miss: 0.0 })
        });
        let now = Position { stats: start.clone(), rooms: rooms.collect() };
        Self {
            moves: vec![Default::default(); start.monsters()],
            start,
            best: now.clone(),
            now,
            actor: Actor::new(STATS + 1, MOVES),
            critic: Critic::new(1, CRITIC_RATE, DISCOUNT, VARIANCE_RATE),
            frozen: variant.frozen,
            noise: Stream::new(seed, "exploration"),
            steps: 0,
        }
    }

    /// Starts the worst rooms afresh. Half the time the room before goes too, since the hero who
    /// walks out of it may be what puts the target out of reach.
    fn restart(&mut self) {
        if self.steps.is_multiple_of(STEPS_IN_A_ROUND * ROUNDS_OF_AN_ACTOR) {
            self.actor = Actor::new(STATS + 1, MOVES);
            self.now.clone_from(&self.best);
        }
        let Position { stats, rooms } = &mut self.now;
        let worst = rooms.iter().map(|room| room.usual_miss.abs()).fold(0.0, f64::max);
        for (index, room) in rooms.iter().enumerate() {
            if room.usual_miss.abs() >= worst / 2.0 {
                let first = &rooms[index.saturating_sub(self.noise.coin().into())];
                stats.restore(&self.start, first.monsters.start..room.monsters.end);
            }
        }
    }
}

impl Agent for RoomAgent {
    fn step(&mut self, arena: &mut Arena, sample: &mut Sample) -> Result<Signals, Diverged> {
        let in_round = self.steps % STEPS_IN_A_ROUND;
        if in_round == 0 && self.steps > 0 {
            self.restart();
        }
        self.steps += 1;
        let sigma = SIGMA * decay(in_round, STEPS_IN_A_ROUND, SIGMA_FLOOR);

        // Actions are in units of σ, so what the actor has learnt still holds as σ decays.
        let Position { stats, rooms } = &mut self.now;
        for room in rooms.iter() {
            for monster in room.monsters.clone() {
                let (state, action) = &mut self.moves[monster];
                *state = room.state(stats.normalised(monster));
                self.actor.explore(state, 1.0, &mut self.noise, action);
                stats.apply(monster, action, sigma * room.stride());
            }
        }
        stats.write(&mut arena.dungeon);
        arena.play(sample);

        let (mut signals, share) = (Signals::default(), 1.0 / rooms.len() as f64);
        let score = sample.score();
        for (room, miss) in rooms.iter_mut().zip(sample.misses()) {
            let lesson = self.critic.learn(&[cost(room.miss)], -cost(miss), &[cost(miss)])?;
            room.miss = miss;
            room.usual_miss += 0.3 * (miss - room.usual_miss);
            if !self.frozen {
                let rate = ACTOR_RATE / room.monsters.len() as f64;
                for (state, action) in &self.moves[room.monsters.clone()] {
                    self.actor.imitate(state, action, rate, lesson.repeats);
                }
            }
            signals.add(&Signals::new(score, &lesson, sigma), share);
        }
        Ok(signals)
    }

    fn estimate(&self) -> f64 {
        self.now.rooms.iter().fold(0.0, |score, room| score - room.usual_miss * room.usual_miss)
    }

    fn checked(&mut self, sample: &Sample, best: bool) {
        for (room, miss) in self.now.rooms.iter_mut().zip(sample.misses()) {
            (room.miss, room.usual_miss) = (miss, miss);
        }
        if best {
            self.best.clone_from(&self.now);
        }
    }

    fn work_in_a_step(&self, play: u64) -> u64 {
        play + 300 * self.start.monsters() as u64
    }
}
