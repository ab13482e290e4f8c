//! A simulated participant, who says to the collector what a browser would.

use dungeon::{Action, Run, greedy};
use game::{Document, Game, Recorder, Replay};
use study::wire::{Admission, Join, Standing};
use study::{Answers, Intake, Maker, Part, Play, Study, Work};

use crate::harness::{Api, Reply};

pub struct Participant {
    pub api: Api,
    pub study: String,
    pub admission: Admission,
}

/// Sends a consent, with the client's bearer as its secret.
pub fn consent(api: &Api, study: &Study, recruiter_id: &str) -> Reply {
    let intake = Intake {
        played_before: false,
        answers: vec![String::new(); study.protocol.questions.len()],
    };
    let join = Join { secret: api.bearer.clone(), recruiter_id: recruiter_id.to_owned(), intake };
    api.send("POST", &format!("take/{}", study.id), &join.to_json())
}

pub fn part(step: usize, revision: u32, done: bool, work: Work) -> Part {
    Part { sitting: 0, step, revision, done, work }
}

pub fn playing(replay: Replay) -> Work {
    Work::Play(Play { replay: Some(replay), played_ms: 200_000, ..Play::default() })
}

/// The last save of a visit.
pub fn guessing(rounds: usize) -> Part {
    part(2 * rounds, 1, true, Work::Guess(vec![Maker::Agent; rounds]))
}

impl Participant {
    pub fn join(site: &str, study: &Study, recruiter_id: &str) -> Self {
        let api = Api::new(site, &Api::secret());
        Self { admission: consent(&api, study, recruiter_id).ok(), api, study: study.id.clone() }
    }

    pub fn path(&self) -> String {
        format!("take/{}/{}", self.study, self.admission.key)
    }

    pub fn save(&self, part: &Part) -> Reply {
        self.api.send("PUT", &self.path(), &part.to_json())
    }

    pub fn withdraw(&self) -> Reply {
        self.api.send("DELETE", &self.path(), "")
    }

    /// The greedy player's run of a round, stopped after at most `turns`.
    pub fn run(&self, round: usize, turns: usize) -> Recorder<Run> {
        let round = &self.admission.rounds[round];
        let mut run = Recorder::<Run>::start(round.content.dungeon().unwrap().clone(), round.seed);
        run.act(Action::Choose(greedy::weapon(round.seed)), &mut ()).unwrap();
        for _ in 0..turns {
            if !run.game().is_over() {
                run.act(Action::Turn(greedy::choose(run.game().fight().unwrap())), &mut ())
                    .unwrap();
            }
        }
        run
    }

    pub fn rating(&self, rating: i32) -> Work {
        let questionnaire = &self.admission.questionnaire;
        let texts = vec![String::new(); questionnaire.open.len()];
        Work::Survey(Answers {
            ratings: vec![Some(rating); questionnaire.items.len()],
            texts,
            spent_ms: 60_000,
        })
    }

    /// Every save of a whole visit, with one from the middle of each round of play.
    pub fn visit(&self) -> Vec<Part> {
        let rounds = self.admission.rounds.len();
        let saves = (0..rounds).flat_map(|round| {
            [
                part(2 * round, 1, false, playing(self.run(round, 10).replay())),
                part(2 * round, 2, true, playing(self.run(round, 10_000).replay())),
                part(2 * round + 1, 1, true, self.rating(2)),
            ]
        });
        saves.chain([guessing(rounds)]).collect()
    }

    pub fn finish(&self) -> Standing {
        let standings: Vec<Standing> =
            self.visit().iter().map(|part| self.save(part).ok()).collect();
        standings.last().unwrap().clone()
    }
}
