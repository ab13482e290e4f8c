use defense::Method;
use learn::neat;
use tuning::Choice as _;
use tuning::defense::Settings;
use yew::prelude::*;

use super::curve::CurveEditor;
use super::setup::{MOST_WORKERS, Setup};
use super::words;
use crate::lab::{Folded, Part, SeedField, Shown, Speed, editor, pick, use_sight};
use crate::parts::NumberField;

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub setup: Setup,
    pub disabled: bool,
    pub on_edit: Callback<Setup>,
}

impl FormProps {
    fn edit<T: 'static>(&self, change: impl Fn(&mut Setup, T) + 'static) -> Callback<T> {
        editor(&self.setup, &self.on_edit, change)
    }

    fn rate(
        &self,
        label: &'static str,
        [min, max]: [f64; 2],
        field: fn(&mut neat::Settings) -> &mut f64,
    ) -> Html {
        html! {
            <NumberField {label} value={*field(&mut { self.setup.settings.neat })} {min} {max} step={0.01}
                on_change={self.edit(move |setup, to| *field(&mut setup.settings.neat) = to)} />
        }
    }
}

/// The director, the schedule, the seed and NEAT's rates.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let Setup { settings, pace, .. } = props.setup;
    let lengthen = props.edit(|Setup { settings, .. }, to: f64| {
        settings.generations = to as u32;
        settings.harder = Settings::usual_harder(settings.generations);
    });
    let as_in_paper = props.edit(|setup, _| {
        setup.settings = setup.settings.with_paper_schedule();
        setup.pace.speed = Speed::Full;
    });
    let directors: Vec<_> = Method::ALL.iter().map(|&m| (m, words::about(m).name)).collect();
    let direct = props.edit(|Setup { settings, .. }, director| {
        *settings =
            Settings { seed: settings.seed, curve: settings.curve, ..Settings::usual(director) };
    });
    let reset = props.edit(|setup, _| {
        *setup = Setup { settings: Settings::usual(setup.settings.director), ..Setup::default() };
    });
    // A link that changes the rates opens with them in view.
    let usual = neat::Settings { population: settings.neat.population, ..Default::default() };
    let sight = use_sight();
    html! {
        <fieldset class="lab-form card stack" disabled={props.disabled} aria-label="Setup">
            <Shown part={Part::Director}>
                <div>
                    {pick("Director", &directors, settings.director, direct)}
                    <p class="note">{words::about(settings.director).purpose}</p>
                </div>
            </Shown>
            if settings.director == Method::Flow && sight.shows(Part::Curve) {
                <CurveEditor curve={settings.curve}
                    on_change={props.edit(|setup, curve| setup.settings.curve = curve)} />
            }
            if sight.shows_any(&[Part::Population, Part::Generations]) {
                <div>
                    <h2>{"Schedule"}</h2>
                    <div class="lab-targets">
                        if sight.shows(Part::Population) {
                            <NumberField label="Population" value={f64::from(settings.neat.population)}
                                min={2.0} max={f64::from(neat::Settings::MOST_GENOMES)}
                                on_change={props.edit(|setup, to: f64| setup.settings.neat.population = to as u32)} />
                        }
                        if sight.shows(Part::Generations) {
                            <NumberField label="Generations" value={f64::from(settings.generations)}
                                min={1.0} max={f64::from(Settings::MOST_GENERATIONS)} on_change={lengthen} />
                            <NumberField label="Of them, on harder lanes" value={f64::from(settings.harder)}
                                min={0.0} max={f64::from(settings.generations)}
                                on_change={props.edit(|setup, to: f64| setup.settings.harder = to as u32)} />
                        }
                    </div>
                </div>
            }
            <SeedField seed={settings.seed} on_change={props.edit(|setup, seed| setup.settings.seed = seed)} />
            if !sight.is_a_students() {
                <div class="row">
                    if settings.director == Method::Paper {
                        <button type="button" onclick={as_in_paper}>{"As in the paper"}</button>
                    }
                    <button type="button" class="quiet" onclick={reset}>{"Reset"}</button>
                </div>
            }
            <Shown part={Part::Rates}>
                <Folded label="Evolution and workers" open={settings.neat != usual}>
                    <div class="lab-targets">
                        {props.rate("Chance of a new node", [0.0, 1.0], |neat| &mut neat.new_node)}
                        {props.rate("Chance of a new link", [0.0, 1.0], |neat| &mut neat.new_link)}
                        {props.rate("Largest nudge to a weight", [0.0, 10.0], |neat| &mut neat.nudge)}
                        {props.rate("Share that breeds", [0.0, 1.0], |neat| &mut neat.survival)}
                        {props.rate("Distance between species", [0.1, 100.0], |neat| &mut neat.threshold)}
                        <NumberField label="Workers" value={pace.workers as f64} min={1.0} max={MOST_WORKERS as f64}
                            on_change={props.edit(|setup, to: f64| setup.pace.workers = to as usize)} />
                    </div>
                    <p class="note">{"More workers change the time taken, never the champion."}</p>
                </Folded>
            </Shown>
        </fieldset>
    }
}
