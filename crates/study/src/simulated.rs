//! Simulated participants. Their replays are real; their answers are made up, and say nothing about
//! what people would feel.

use std::sync::Arc;

use defense::{Builder, Defense, Difficulty, Skill};
use dungeon::{Action, Dungeon, Move, greedy};
use game::{Game, Recorder, Stream, fork};

use crate::{
    Answers, Content, Intake, Maker, Measured, Part, Play, Progress, Question, Questionnaire,
    Ratings, Record, Step, Study, Work,
};

/// How long someone plays when the study sets no limit.
const PATIENCE_MINUTES: f64 = 30.0;
/// For the GEQ-style components: the usual answer, and how far a hard time moves it, as shares of
/// the scale. Any other component sits in the middle.
const LEANINGS: [(&str, f64, f64); 7] = [
    ("competence", 0.58, -0.5),
    ("immersion", 0.55, 0.0),
    ("flow", 0.5, 0.15),
    ("tension", 0.3, 0.5),
    ("challenge", 0.5, 0.7),
    ("negative_affect", 0.22, 0.2),
    ("positive_affect", 0.66, -0.2),
];

/// The `index`th simulated person, who finishes at `now`. They take the groups in turn.
pub fn record(study: &Study, index: u32, seed: u64, now: u64) -> Record {
    let mut luck = Stream::new(fork(seed, "person", index.into()), "simulated");
    let (group, issued) = (index % study.groups(), luck.below(u32::MAX));
    let answers = study.protocol.questions.iter().map(|q| background(q, &mut luck)).collect();
    let intake = Intake { played_before: false, answers };
    let mut record = Record::new(format!("sim{:05}", index + 1), group, issued, now, intake);
    record.simulated = true;

    let mut person = Person {
        skill: luck.unit(),
        pace_ms: luck.between(900, 2_200),
        most_ms: (study.protocol.minutes.unwrap_or(PATIENCE_MINUTES) * 60_000.0) as u32,
        temper: study.questionnaire.components.iter().map(|_| 0.13 * bell(&mut luck)).collect(),
        luck,
    };
    let (mut works, mut guesses) = (Vec::new(), Vec::new());
    for (round, arm) in study.order(group).into_iter().enumerate() {
        let seed = Step::seed(issued, round);
        let (Progress { replay, outcome, over }, played_ms) = match &study.arms[arm].content {
            Content::Dungeon(dungeon) => person.crawl(dungeon, seed),
            Content::Defense(defense) => person.defend(defense, seed),
        };
        let answers = person.answer(&study.questionnaire, outcome.setbacks());
        record.joined = record.joined.saturating_sub((played_ms + answers.spent_ms).into());
        let (replay, measured) = (Some(replay), Some(Measured::Replayed { outcome, over }));
        works.push(Work::Play(Play { replay, played_ms, measured, ..Play::default() }));
        works.push(Work::Survey(answers));
        guesses
            .push([Maker::Agent, Maker::Script, Maker::Unknown][person.luck.below(5) as usize / 2]);
    }
    let steps = works.into_iter().chain([Work::Guess(guesses)]).enumerate();
    record.parts = steps
        .map(|(step, work)| Part { sitting: 0, step, revision: 1, done: true, work })
        .collect();
    record
}

/// Roughly normal, with a standard deviation of 1.
fn bell(luck: &mut Stream) -> f64 {
    2.0 * (luck.unit() + luck.unit() + luck.unit()) - 3.0
}

fn background(question: &Question, luck: &mut Stream) -> String {
    let offered = if question.admit.is_empty() { &question.options } else { &question.admit };
    offered.get(luck.below(offered.len() as u32) as usize).cloned().unwrap_or_default()
}

struct Person {
    /// From 0 to 1.
    skill: f64,
    /// The time that one action takes.
    pace_ms: u32,
    most_ms: u32,
    /// For each component, how much higher than others they rate it.
    temper: Vec<f64>,
    luck: Stream,
}

impl Person {
    /// The greedy player, who now and then makes some other move.
    fn crawl(&mut self, dungeon: &Arc<Dungeon>, seed: u64) -> (Progress, u32) {
        let (mut run, mut spent) = (Recorder::<dungeon::Run>::start(dungeon.clone(), seed), 0);
        while !run.game().is_over() && spent < self.most_ms {
            let action = run.game().fight().map_or(Action::Choose(greedy::weapon(seed)), |fight| {
                let whim =
                    [Move::Drink, Move::Greatsword, Move::Longsword(self.luck.below(3) as u8)]
                        [self.luck.below(3) as usize];
                let strays =
                    self.luck.unit() < 0.4 * (1.0 - self.skill) && fight.allows(whim).is_ok();
                Action::Turn(if strays { whim } else { greedy::choose(fight) })
            });
            run.act(action, &mut ()).expect("the move is allowed");
            spent += self.pace_ms;
        }
        (Progress::of(&run), spent.min(self.most_ms))
    }

    fn defend(&mut self, defense: &Arc<Defense>, seed: u64) -> (Progress, u32) {
        let skill = match self.skill {
            ..0.25 => Skill::Careless,
            ..0.8 => Skill::Casual,
            _ => Skill::Expert,
        };
        let (mut builder, mut run) =
            (Builder::new(skill, seed), Recorder::<defense::Run>::start(defense.clone(), seed));
        let (mut thinking, mut spent) = (0, 0);
        while !run.game().is_over() && spent < self.most_ms {
            let action = builder.action(run.game(), Difficulty::Normal);
            run.act(action, &mut ()).expect("a builder keeps to the rules");
            let attempts = run.game().outcome().attempts;
            let waves = attempts.iter().flat_map(|attempt| &attempt.waves);
            thinking += self.pace_ms;
            spent = thinking + (waves.map(|wave| wave.seconds.seconds()).sum::<f64>() * 1e3) as u32;
        }
        (Progress::of(&run), spent.min(self.most_ms))
    }

    fn answer(&mut self, questionnaire: &Questionnaire, setbacks: u32) -> Answers {
        let Questionnaire { scale, items, components, open, .. } = questionnaire;
        let hardship = f64::from(setbacks) / (f64::from(setbacks) + 15.0) - 0.5;
        let mut shares = vec![0.5; items.len()];
        for (component, temper) in components.iter().zip(&self.temper) {
            let leaning = LEANINGS.iter().find(|leaning| leaning.0 == component.key);
            let share = leaning.map_or(0.5, |(_, usual, pull)| usual + pull * hardship) + temper;
            for number in &component.items {
                let reversed = component.reversed.contains(number);
                shares[number - 1] = if reversed { 1.0 - share } else { share };
            }
        }
        let span = f64::from(scale.highest() - scale.lowest);
        let mut rate = |share: f64| {
            let felt = (share + 0.14 * bell(&mut self.luck)).clamp(0.0, 1.0);
            scale.lowest + (felt * span).round() as i32
        };
        let ratings: Ratings = items
            .iter()
            .zip(shares)
            .map(|(item, share)| item.expect.or(Some(rate(share))))
            .collect();
        let spent_ms = 3 * self.pace_ms * items.len() as u32;
        Answers { ratings, texts: vec![String::new(); open.len()], spent_ms }
    }
}
