//! A bookmark saves work, and never changes what is measured.

use std::sync::Arc;

use defense::{Action, Builder, Difficulty, Run, Skill, Ticks};
use game::{Document, Game, Recorder, Replay, Stream};
use study::{Bookmark, GameId, Measured, Part, Plan, Play, Step, Study, Work};

fn study() -> Study {
    let plan = Plan::from_toml(include_str!("../../../tests/harness/plan.toml")).unwrap();
    Plan { game: GameId::Defense, ..plan }.freeze("s").unwrap()
}

/// The replay after each action of a run, whose waits grow in small steps.
fn saves(study: &Study, group: u32, issued: u32, skill: Skill) -> Vec<Replay> {
    let content = Arc::clone(study.arms[group as usize].content.defense().unwrap());
    let mut run = Recorder::<Run>::start(content, Step::seed(issued, 0));
    let (mut builder, mut saves) = (Builder::new(skill, 1), Vec::new());
    while saves.len() < 50 && !run.game().is_over() {
        let action = match builder.action(run.game(), Difficulty::Normal) {
            Action::Wait(_) => Action::Wait(Ticks::from_seconds(8)),
            other => other,
        };
        run.act(action, &mut ()).unwrap();
        saves.push(run.replay());
    }
    saves
}

#[test]
fn any_saves_in_any_order_measure_as_they_do_alone() {
    let (study, mut luck, mut mark) = (study(), Stream::new(1, "order"), Bookmark::default());
    let measure = |group, issued, replay: &Replay, mark: &mut Bookmark| {
        let work = Work::Play(Play { replay: Some(replay.clone()), ..Play::default() });
        let mut part = Part { sitting: 0, step: 0, revision: 1, done: false, work };
        part.measure(&study, group, issued, mark);
        let Work::Play(play) = part.work else { unreachable!() };
        play.measured.unwrap()
    };
    let runs = [
        (1, 7, Skill::Casual),
        (1, 7, Skill::Expert),
        (0, 7, Skill::Casual),
        (1, 8, Skill::Casual),
    ]
    .map(|(group, issued, skill)| (group, issued, saves(&study, group, issued, skill)));
    let (mut run, mut at, mut counts) = (0, 0, [0, 0]);
    for _ in 0..400 {
        match luck.below(12) {
            0 => run = luck.below(4) as usize,
            1 => at = luck.below(50) as usize,
            _ => at += 1,
        }
        let (mut group, issued, ref saves) = runs[run];
        let mut replay = saves[at % saves.len()].clone();
        // Forgeries that lie before the mark, where a careless bookmark would not look.
        match luck.below(16) {
            0 => replay.checks[0] ^= 1,
            1 => replay.actions = replay.actions.replacen("d1", "d0", 1),
            2 => group = 1 - group,
            _ => {}
        }
        let alone = measure(group, issued, &replay, &mut Bookmark::default());
        assert_eq!(measure(group, issued, &replay, &mut mark), alone, "{}", replay.actions);
        counts[usize::from(matches!(alone, Measured::Replayed { .. }))] += 1;
    }
    assert!(counts[0] > 30 && counts[1] > 300, "{counts:?}");
}
