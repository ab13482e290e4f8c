//! How many people a study needs, worked out before it opens.

use study::Design;
use study::analysis::{Aim, Forecast};
use yew::prelude::*;

use crate::chart::count;
use crate::parts::{Choice, NumberField};

#[derive(Properties, PartialEq)]
pub struct PlannerProps {
    pub design: Design,
    pub arms: usize,
    pub margin: f64,
    pub components: usize,
    /// Whether one component is tested alone.
    pub primary: bool,
}

const POWERS: [f64; 3] = [0.8, 0.9, 0.95];

#[component]
pub fn Planner(props: &PlannerProps) -> Html {
    let (size, sd, correlation) = (use_state(|| 0.5), use_state(|| 0.8), use_state(|| 0.5));
    let power = use_state(|| 0);
    let tests = props.arms.saturating_sub(1).max(1)
        * if props.primary { 1 } else { props.components.max(1) };
    let forecast = Forecast { design: props.design, sd: *sd, correlation: *correlation };
    let aims = [
        Aim::Difference { size: *size, tests: tests as u32 },
        Aim::Equivalence { margin: props.margin },
    ];
    let needed = use_memo((forecast, aims, *power), |(forecast, aims, power)| {
        aims.map(|aim| forecast.people(aim, POWERS[*power]))
    });
    let people = |each: Option<u32>| match (each.map(u64::from), props.design) {
        (None, _) => "more people than a study holds".to_owned(),
        (Some(all), Design::Within) => format!("{} people", count(all)),
        (Some(each), Design::Between) => {
            format!(
                "{} people in each arm, {} in all",
                count(each),
                count(each * props.arms as u64)
            )
        }
    };
    let field = |label: &'static str, state: &UseStateHandle<f64>, min: f64, max: f64| {
        let setter = state.setter();
        html! { <NumberField {label} value={**state} {min} {max} step={0.01} on_change={move |v| setter.set(v)} /> }
    };
    let (selected, on_power) = (Some(*power), power.setter());
    let outcome = if props.primary { "the primary outcome" } else { "any one component" };
    html! {
        <div class="stack results-planner">
            <h3>{"How many people do you need?"}</h3>
            <div class="columns">
                {field("Smallest difference worth finding", &size, 0.01, 10.0)}
                {field("Expected standard deviation", &sd, 0.05, 10.0)}
                if props.design == Design::Within { {field("Correlation between rounds", &correlation, 0.0, 0.99)} }
                <Choice label="Chance of success (power)" {selected} on_change={move |n| on_power.set(n)}
                    options={POWERS.map(|power| AttrValue::from(format!("{:.0}%", 100.0 * power))).to_vec()} />
            </div>
            <ul aria-live="polite">
                <li>{format!("To find a difference of {} points in {outcome}: ", *size)}<strong>{people(needed[0])}</strong></li>
                <li>
                    {format!("To show equivalence within ±{} points, if the arms are alike: ", props.margin)}
                    <strong>{people(needed[1])}</strong>
                </li>
            </ul>
            <p class="note">
                {"These are people who finish and are not excluded, so invite more. Take the standard deviation \
                  from a pilot if you can: 0.8 is only a starting guess for a scale of 0 to 4."}
                if !props.primary { {" Naming a primary outcome lowers the first number."} }
            </p>
        </div>
    }
}
