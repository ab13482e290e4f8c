//! A person's waves beside the simulated builders', and what the director saw and sent.

mod paper;
mod waves;

use std::rc::Rc;
use std::sync::Arc;

use defense::{Attempt, Defense, Difficulty, Director, Goal, Outcome, Shipped, Skill, WaveRecord};
use tuning::builders::{Builders, Round};
use yew::prelude::*;

pub use self::paper::table_three;
use crate::browser::latest::{Errand, use_latest};
use crate::browser::worker::Fault;
use crate::chart::{Hue, Line, LineChart, Mark, Shape};
use crate::parts::{Breakdown, Choice, Figures};

const ROUNDS: u64 = 20;
const STROKES: [Shape; 3] = [Shape::Dotted, Shape::Dashed, Shape::Line];

/// The builders' runs, growing as a worker gets through them.
#[hook]
fn use_builders(content: Arc<Defense>, difficulty: Difficulty) -> Result<Vec<[Outcome; 3]>, Fault> {
    let game = Rc::new((content, difficulty));
    let latest =
        use_latest(Some(game.clone()), |errand: Errand<Builders, (Arc<Defense>, _), _>| {
            Box::pin(async move {
                let ((content, difficulty), mut done) = (&*errand.input, Vec::new());
                for seed in (0..ROUNDS).take_while(|_| !errand.is_stale()) {
                    let round = Round { content: content.clone(), difficulty: *difficulty, seed };
                    done.push(errand.worker.call(&round).await?);
                    errand.show(done.clone());
                }
                Ok(())
            })
        });
    let latest = latest.filter(|latest| latest.input == game);
    latest.map_or(Ok(Vec::new()), |latest| latest.output.clone())
}

/// For each wave, the mean over the attempts that reached it.
fn means(attempts: &[&Attempt], measure: fn(&WaveRecord) -> f64) -> Vec<[f64; 2]> {
    let mean = |index: usize| {
        let values: Vec<f64> =
            attempts.iter().filter_map(|attempt| attempt.waves.get(index)).map(measure).collect();
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        (!values.is_empty()).then_some([index as f64 + 1.0, mean])
    };
    (0..).map_while(mean).collect()
}

#[derive(Properties, PartialEq)]
pub struct DefenseComparisonProps {
    pub content: Arc<Defense>,
    pub outcome: Outcome,
}

#[component]
pub fn DefenseComparison(props: &DefenseComparisonProps) -> Html {
    let (content, outcome) = (&props.content, &props.outcome);
    let (shown, swapped) = (use_state(|| 0), use_state(|| false));
    let scripted = content.director == Director::Scripted;
    let other = use_memo(content.clone(), |content| {
        let director =
            if scripted { Shipped::Tuned.defense().director } else { Director::Scripted };
        Arc::new(Defense { director, ..Defense::clone(content) })
    });
    let faced = if *swapped { &*other } else { content };
    let rounds = use_builders(faced.clone(), outcome.difficulty.unwrap_or(Difficulty::Normal));
    let Some(attempt) = outcome.attempts.get(*shown) else { return Html::default() };

    let played = rounds.as_deref().unwrap_or_default();
    let lines = |measure: fn(&WaveRecord) -> f64| -> Vec<Line> {
        let builders = Skill::ALL.into_iter().zip(STROKES).map(|(skill, shape)| {
            let attempts = played.iter().flat_map(|round| &round[skill as usize].attempts);
            let attempts: Vec<_> = attempts.filter(|other| other.level == attempt.level).collect();
            let mark = Mark::new(format!("{} (simulated)", skill.name()), Hue::Simulated, shape);
            Line { mark, points: means(&attempts, measure) }
        });
        let mark = Mark::new("You", Hue::You, Shape::Thick);
        builders.chain([Line { mark, points: means(&[attempt], measure) }]).collect()
    };
    let champion = content.director.champion();
    let aims = (0..attempt.waves.len() as u32).filter_map(|wave| match champion?.goal(wave)? {
        Goal::Aim(aim) => Some([f64::from(wave + 1), 100.0 * aim.value()]),
        Goal::Lives => None,
    });
    let aims = Line {
        mark: Mark::new("The director's aim", Hue::Target, Shape::Chain),
        points: aims.collect(),
    };
    let mut reached = lines(|wave| 100.0 * wave.completion.value());
    reached.extend((!aims.points.is_empty()).then_some(aims));
    let kind = |swapped: bool| if scripted != swapped { "scripted" } else { "evolved" };
    let name = |index: usize, level: u32| {
        let name = content.levels.get(level as usize).map_or("A level", |level| &level.name);
        match outcome.attempts[..index].iter().filter(|other| other.level == level).count() {
            0 => name.to_owned(),
            earlier => format!("{name}, try {}", earlier + 1),
        }
    };
    let tries = outcome.attempts.iter().enumerate();
    let levels: Vec<AttrValue> =
        tries.map(|(index, tried)| name(index, tried.level).into()).collect();
    let opponents: Vec<AttrValue> = vec!["Evolved waves".into(), "Scripted waves".into()];
    let (pick, swap) = (shown.setter(), swapped.setter());
    let figures = vec![
        (outcome.levels_won().to_string(), "levels won"),
        (outcome.waves().to_string(), "waves faced"),
        (outcome.lives_lost().to_string(), "lives lost"),
    ];
    html! {
        <>
            <Figures {figures} />
            <div class="compare-choices row">
                if levels.len() > 1 {
                    <Choice label="Level" options={levels} selected={Some(*shown)} on_change={move |to| pick.set(to)} />
                }
                <Choice label="The simulated builders face" options={opponents}
                    selected={Some(usize::from(scripted != *swapped))}
                    on_change={move |to| swap.set(scripted != (to == 1))} />
            </div>
            if let Err(fault) = &rounds { <Breakdown what="The builders" fault={fault.clone()} /> }
            <LineChart title="Lives lost in each wave" x_label="Wave" y_label="Lives lost"
                lines={lines(|wave| wave.lives_lost.into())} include={vec![0.0, 1.0]}
                caption={format!(
                    "You faced {} waves. Each builder played {} runs on your difficulty against {} waves; \
                     its line is the mean of those that reached the wave.",
                    kind(false), played.len(), kind(*swapped)
                )} />
            <LineChart title="How far the units got" x_label="Wave" y_label="Path completion, %"
                lines={reached} include={vec![0.0, 100.0]}
                caption="The mean share of the path that a wave's units covered. The paper's director \
                         tries to raise it, and the flow director to hold it to a curve." />
            {waves::table(attempt, scripted)}
        </>
    }
}
