//! The lab: set the targets, watch a tuner work on a dungeon, and take the result away.

mod agent;
mod charts;
mod choices;
mod controls;
mod explainer;
mod fares;
mod form;
mod monsters;
mod outcome;
mod players;
mod race;
mod run;
mod search;
mod setup;
mod target;
mod training;

use game::{Document, Problem};
use yew::prelude::*;

use crate::browser::route::Route;
use crate::browser::storage;
use crate::lab::{Address, LabFrame, Part, Shown, Speed, pick};
use crate::parts::Retryable;
use agent::AgentView;
pub use choices::lab_link;
use choices::{Choices, View};
pub use outcome::Shortfalls;
use race::RaceView;
use search::SearchView;
use setup::Setup;

const SETUP_KEY: &str = "lab/dungeon/setup";

pub struct Lab {
    choices: Choices,
    address: Address,
    /// Why the last link, file or change was refused.
    refusal: Option<String>,
    on_edit: Callback<Result<Setup, Problem>>,
    on_drag: Callback<Setup>,
}

pub enum Message {
    Edit(Box<Result<Setup, Problem>>),
    /// An edit that more will soon follow, so it is not yet stored.
    Drag(Box<Setup>),
    Show(View),
    Speed(Speed),
    Address(Address),
}

impl Component for Lab {
    type Message = Message;
    type Properties = ();

    /// A bare address, or a bad one, gives the settings of the last visit.
    fn create(context: &Context<Self>) -> Self {
        let route = Route::current();
        let opened = route.pairs().next().map(|_| Address::open(&route)).transpose();
        let refusal =
            opened.as_ref().err().map(|why| format!("This link could not be used. {why}"));
        let (address, choices) = opened.ok().flatten().unwrap_or_else(|| {
            let last =
                Choices::of(storage::load(SETUP_KEY).and_then(Result::ok).unwrap_or_default());
            (Address::of(&last), last)
        });
        let mut lab = Self {
            choices,
            address,
            refusal,
            on_edit: context.link().callback(|setup| Message::Edit(Box::new(setup))),
            on_drag: context.link().callback(|setup| Message::Drag(Box::new(setup))),
        };
        if lab.refusal.is_none() {
            lab.remember();
        }
        lab
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let now = self.choices.clone();
        match message {
            Message::Edit(setup) => self.choose(setup.map(|s| Choices { setup: s.into(), ..now })),
            Message::Drag(setup) => self.choices.setup = setup.into(),
            Message::Show(view) => self.choose(Ok(now.showing(view))),
            Message::Speed(speed) => self.choose(Ok(Choices { speed, ..now })),
            Message::Address(address) => self.address = address,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let views = [(View::Search, "Search"), (View::Cacla, "CACLA"), (View::Race, "Race them")];
        let (link, on_edit, on_drag) = (context.link(), &self.on_edit, &self.on_drag);
        let Choices { setup, view, speed } = self.choices.clone();
        html! {
            <LabFrame title="Dungeon lab" address={self.address.clone()} refusal={self.refusal.clone()}
                on_address={link.callback(Message::Address)}
                lead="Say how often a player should die in each room. A tuner finds the monsters for it.">
                <Shown part={Part::Tuner}>
                    <div class="lab-tuner">{pick("Tuner", &views, view, link.callback(Message::Show))}</div>
                </Shown>
                <Retryable>
                    {match view {
                        View::Search => html! { <SearchView {setup} {on_edit} {on_drag} /> },
                        View::Race => html! { <RaceView {setup} {on_edit} {on_drag} /> },
                        View::Cacla => html! {
                            <AgentView {setup} {on_edit} {on_drag} {speed} on_speed={link.callback(Message::Speed)}
                                in_lesson={self.address.is_a_students()} />
                        },
                    }}
                </Retryable>
            </LabFrame>
        }
    }
}

impl Lab {
    /// A lesson leaves the visitor's own setup as it was.
    fn remember(&mut self) {
        self.address.remember(&self.choices);
        if !self.address.is_a_students() {
            storage::save(SETUP_KEY, &*self.choices.setup);
        }
    }

    fn choose(&mut self, choices: Result<Choices, Problem>) {
        let checked = choices.and_then(|choices| choices.setup.check().map(|()| choices));
        match checked.and_then(|choices| self.address.admit(choices)) {
            Ok(choices) => {
                (self.choices, self.refusal) = (choices, None);
                self.remember();
            }
            Err(problem) => {
                self.refusal = Some(format!("Nothing was changed. {problem}"));
                gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    }
}
