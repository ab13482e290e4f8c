//! The survey's component scores for one run, beside those given to other content.

use study::Form;
use study::history::Entry;
use yew::prelude::*;

use crate::chart::{DotChart, Dots, Mark, Shape, decimal};
use crate::defense::compare::table_three;
use crate::journey::{self, runs};

/// One for each piece of content in the chart, which is as many as stay readable.
const SHAPES: [Shape; 4] = [Shape::Circle, Shape::Square, Shape::Diamond, Shape::Triangle];

#[derive(Properties, PartialEq)]
pub struct FeelingsProps {
    pub entry: Entry,
}

/// This run and its blind partner, then the latest rated run of each other content of its game.
fn rated(entry: &Entry) -> Vec<Entry> {
    let mut rated: Vec<Entry> = Vec::new();
    for run in [entry.clone()]
        .into_iter()
        .chain(runs::pair_of(entry).into_iter().flatten())
        .chain(runs::all())
    {
        let comparable = run.content.game() == entry.content.game() && !run.is_masked();
        if comparable
            && rated.iter().all(|known| known.content != run.content)
            && run.scores().is_some()
        {
            rated.push(run);
        }
    }
    rated.truncate(SHAPES.len());
    rated
}

fn widest_gap(names: &[AttrValue], dots: &[Dots]) -> Option<String> {
    let [first, second, ..] = dots else { return None };
    let gaps = first.values.iter().zip(&second.values).zip(names);
    let gaps = gaps.filter_map(|((&a, &b), name)| Some((a? - b?, name)));
    let (gap, name) = gaps.max_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))?;
    let [higher, lower] =
        if gap > 0.0 { [first, second] } else { [second, first] }.map(|dots| &dots.mark.name);
    Some(if gap.abs() < 0.005 {
        format!("You rated “{lower}” and “{higher}” the same throughout.")
    } else {
        let (name, gap) = (name.to_ascii_lowercase(), decimal(gap.abs(), 1));
        format!("The widest gap is in {name}: you put “{higher}” {gap} above “{lower}”.")
    })
}

#[component]
pub fn Feelings(props: &FeelingsProps) -> Html {
    let rated = use_memo((), |()| rated(&props.entry));
    let form = Form::Full.questionnaire();
    let names: Vec<AttrValue> =
        form.components.iter().map(|component| component.name.clone().into()).collect();
    let dots = rated.iter().zip(SHAPES).enumerate().map(|(index, (run, shape))| {
        let name = run.content.name();
        let namesakes =
            rated[..index].iter().filter(|earlier| earlier.content.name() == name).count();
        let name =
            if namesakes == 0 { name.to_owned() } else { format!("{name} ({})", namesakes + 1) };
        Dots::new(Mark::new(name, run.maker.into(), shape), run.scores().unwrap_or_default())
    });
    let dots: Vec<Dots> = dots.collect();
    let meaning = widest_gap(&names, &dots).unwrap_or_else(|| {
        "Play and rate other content, and its scores will appear beside these.".to_owned()
    });
    html! {
        <section class="card">
            <h2>{"How it felt"}</h2>
            if props.entry.scores().is_none() {
                <p>{"You have not rated this run."}</p>
                <p><a class="button" href={journey::survey_of(&props.entry)}>{"Answer the survey"}</a></p>
            }
            if !dots.is_empty() {
                <DotChart title="Your survey scores" axis="0 not at all – 4 extremely" rows={names} {dots}
                    include={vec![0.0, 4.0]} whole=true
                    caption={format!("Each score is the mean of a few of your answers. {meaning}")} />
                <p class="note">{&form.caveat}</p>
            }
            if props.entry.content.game() == study::GameId::Defense { {table_three()} }
        </section>
    }
}
