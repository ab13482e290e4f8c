//! What a class board shows. It is made only of sums over fixed batches of people.

use serde::{Deserialize, Serialize};

use crate::{Design, GameId, Maker, Record, Scale, Study};

/// How many people's answers are added at once.
pub const BATCH: usize = 5;

/// The whole of what a board's token can read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub title: String,
    pub game: GameId,
    pub rehearsal: bool,
    pub closed: bool,
    /// The site's address on the classroom's network, if it is open to that.
    pub classroom: Option<String>,
    /// The study's short address, after the site's.
    pub short: String,
    pub joined: u32,
    /// Those who have not finished and were active lately.
    pub playing: u32,
    pub finished: u32,
    /// How many people's answers are in the series.
    pub shown: u32,
    pub components: Vec<String>,
    pub scale: Scale,
    pub caveat: String,
    pub revealed: bool,
    /// One for everyone until the arms are revealed, and then one for each arm.
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub maker: Maker,
    /// `None` until a batch is complete.
    pub means: Option<Means>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Means {
    /// How many rounds they are taken over.
    pub rounds: u32,
    pub scores: Vec<f64>,
    pub setbacks: f64,
    /// The shares who guessed an agent, a script, and neither.
    pub guesses: [f64; 3],
}

/// For each arm, sums over some people.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tally(Vec<Sums>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Sums {
    rounds: u32,
    scores: Vec<f64>,
    setbacks: f64,
    guesses: [u32; 3],
}

impl Sums {
    fn add(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.setbacks += other.setbacks;
        self.scores.resize(self.scores.len().max(other.scores.len()), 0.0);
        self.scores.iter_mut().zip(&other.scores).for_each(|(sum, more)| *sum += more);
        self.guesses.iter_mut().zip(other.guesses).for_each(|(sum, more)| *sum += more);
    }

    fn means(&self) -> Option<Means> {
        let mean = |sum: f64| (sum / f64::from(self.rounds) * 100.0).round() / 100.0;
        (self.rounds > 0).then(|| Means {
            rounds: self.rounds,
            scores: self.scores.iter().copied().map(mean).collect(),
            setbacks: mean(self.setbacks),
            guesses: self.guesses.map(|count| mean(count.into())),
        })
    }
}

impl Tally {
    pub fn empty(study: &Study) -> Self {
        Self(vec![Sums::default(); study.arms.len()])
    }

    /// One person's, with the queue in which they wait for a batch. People share a queue only if
    /// they played the same arms, so that the reveal splits no batch. Someone who lacks a score or
    /// a replay has none, since one of their batch's sums would be over fewer people.
    pub fn of(study: &Study, record: &Record) -> Option<(u32, Self)> {
        let mut tally = Self::empty(study);
        for (round, arm) in study.order(record.group).into_iter().enumerate() {
            let scores = study.questionnaire.scores(&record.answers(round)?.ratings);
            let guess = record.guess(round)?;
            tally.0[arm] = Sums {
                rounds: 1,
                scores: scores.into_iter().collect::<Option<_>>()?,
                setbacks: record.play(round)?.outcome()?.setbacks().into(),
                guesses: [Maker::Agent, Maker::Script, Maker::Unknown].map(|m| (m == guess).into()),
            };
        }
        Some((if study.protocol.design == Design::Between { record.group } else { 0 }, tally))
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sums, more)| sums.add(more));
    }

    pub fn series(&self, study: &Study, revealed: bool) -> Vec<Series> {
        if revealed {
            let arms = study.arms.iter().zip(&self.0);
            return arms
                .map(|(arm, sums)| Series {
                    name: arm.name.clone(),
                    maker: arm.maker,
                    means: sums.means(),
                })
                .collect();
        }
        let mut all = Sums::default();
        self.0.iter().for_each(|sums| all.add(sums));
        vec![Series { name: "Everyone".to_owned(), maker: Maker::Unknown, means: all.means() }]
    }
}
