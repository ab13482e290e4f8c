//! The lab: set the targets, watch the agent tune a dungeon, and take the result away.

mod charts;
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

use std::rc::Rc;
use std::sync::Arc;

use game::{Document, Problem};
use tuning::dungeon::{Cacla, Reply, Tuner};
use yew::prelude::*;

use crate::browser::route::Route;
use crate::browser::worker::Fault;
use crate::browser::{now, storage};
use crate::lab::{LabPage, Speed, choice, pick};
use crate::parts::{Notice, Tone};
use charts::{Deaths, Signals};
use controls::{Command, Controls};
use explainer::Explainer;
use fares::Fares;
use form::Form;
use monsters::Monsters;
use outcome::Outcome;
pub use outcome::Shortfalls;
use race::RaceView;
use run::Run;
use search::SearchView;
pub use setup::lab_link;
use setup::{Setup, View};
use training::{Event, Mode, Training};

const SETUP_KEY: &str = "lab/dungeon/setup";
const RUN_KEY: &str = "lab/dungeon/run";
/// The fewest milliseconds between two drawings of a run.
const FRAME: u64 = 80;

pub struct Lab {
    setup: Rc<Setup>,
    racing: bool,
    speed: Speed,
    /// Why the last link, file or change was refused.
    refusal: Option<String>,
    training: Option<Training>,
    /// Counts trainings, so that a late word from an ended one is ignored.
    trainings: u32,
    /// Why the worker failed, and what it was doing.
    failure: Option<(Fault, Mode)>,
    run: Option<Run>,
    drawn_at: u64,
    on_edit: Callback<Result<Setup, Problem>>,
    on_drag: Callback<Setup>,
}

pub enum Message {
    Edit(Box<Result<Setup, Problem>>),
    /// An edit that more will soon follow, so it is not yet stored.
    Drag(Box<Setup>),
    Show(View),
    Command(Command),
    Training(u32, Event),
}

impl Component for Lab {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut lab = Self {
            setup: Rc::new(storage::load(SETUP_KEY).and_then(Result::ok).unwrap_or_default()),
            racing: false,
            speed: Speed::default(),
            refusal: None,
            training: None,
            trainings: 0,
            failure: None,
            run: storage::load(RUN_KEY).and_then(Result::ok),
            drawn_at: 0,
            on_edit: context.link().callback(|setup| Message::Edit(Box::new(setup))),
            on_drag: context.link().callback(|setup| Message::Drag(Box::new(setup))),
        };
        match lab.follow(&Route::current()) {
            Ok(()) => lab.remember(),
            Err(problem) => lab.refusal = Some(format!("This link could not be used. {problem}")),
        }
        lab
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edit(setup) => self.edit(*setup),
            Message::Drag(setup) => self.setup = setup.into(),
            Message::Show(view) => self.show(view),
            Message::Command(command) => self.obey(command, context),
            Message::Training(id, _) if id != self.trainings => return false,
            Message::Training(_, Event::Due) => {
                self.training.iter_mut().for_each(|training| training.advance(self.speed));
                return false;
            }
            Message::Training(_, Event::Replied(reply)) => return self.hear(*reply),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let views = [(View::Search, "Search"), (View::Cacla, "CACLA"), (View::Race, "Race them")];
        let (setup, on_edit, on_drag) = (&self.setup, &self.on_edit, &self.on_drag);
        html! {
            <LabPage title="Dungeon lab" lead="Say how often a player should die in each room. A tuner finds \
                the monsters for it.">
                if let Some(refusal) = &self.refusal { <Notice tone={Tone::Error}>{refusal}</Notice> }
                <div class="lab-tuner">{pick("Tuner", &views, self.shown(), context.link().callback(Message::Show))}</div>
                {match self.shown() {
                    View::Search => html! { <SearchView {setup} {on_edit} {on_drag} /> },
                    View::Cacla => self.agent(context),
                    View::Race => html! { <RaceView {setup} {on_edit} {on_drag} /> },
                }}
            </LabPage>
        }
    }
}

impl Lab {
    /// The lab with CACLA, whose run is watched step by step.
    fn agent(&self, context: &Context<Self>) -> Html {
        let command = |command| context.link().callback(move |_| Message::Command(command));
        let mode = self.training.as_ref().map(|training| training.mode);
        let shown = self.run.as_ref().map_or(&self.setup, |run| &run.setup).clone();
        let progress = self.run.as_ref().map(|run| run.progress.clone());
        let result = self.run.as_ref().and_then(|run| run.result.clone());
        html! {
            <>
                if let Some((fault, _)) = &self.failure {
                    <Notice tone={Tone::Error}>
                        <p>{format!("Training broke off: {fault}. A restart carries on from the same step.")}</p>
                        <button type="button" onclick={command(Command::Restart)}>{"Restart the worker"}</button>
                    </Notice>
                }
                <div class="lab">
                    <Controls {mode} speed={self.speed} progress={progress.clone()} finished={result.is_some()}
                        on_command={context.link().callback(Message::Command)} />
                    <div class="lab-side">
                        <Form setup={self.setup.clone()} disabled={mode.is_some()} on_edit={&self.on_edit}
                            on_drag={&self.on_drag} />
                        <Explainer />
                    </div>
                    <div class="lab-run stack">
                        if shown != self.setup {
                            <Notice>
                                {"The run below had other settings. "}
                                <button type="button" class="quiet" onclick={command(Command::Recall)}>
                                    {"Go back to them"}
                                </button>
                            </Notice>
                        }
                        if let Some(tuned) = &result { <Outcome {tuned} seed={shown.settings.seed} /> }
                        <div class="lab-live stack">
                            <Deaths setup={shown.clone()} progress={progress.clone()} />
                            <Monsters setup={shown.clone()} progress={progress.clone()} />
                            if let Some(tuned) = &result {
                                <Fares dungeon={Arc::new(tuned.dungeon.clone())} players={shown.settings.players.clone()} />
                            }
                        </div>
                        <Signals equations={shown.cacla().unwrap_or_default().equations} {progress} />
                    </div>
                </div>
            </>
        }
    }

    fn shown(&self) -> View {
        match self.setup.cacla() {
            Some(_) => View::Cacla,
            None if self.racing => View::Race,
            None => View::Search,
        }
    }

    /// Leaving CACLA ends a run that is under way; its seed gives it again.
    fn show(&mut self, view: View) {
        if self.training.take().is_some() {
            self.run = None;
        }
        self.racing = view == View::Race;
        let tuner =
            if view == View::Cacla { Tuner::Cacla(Cacla::default()) } else { Tuner::Search };
        let is_same = tuner == self.setup.settings.tuner;
        self.edit(Ok(if is_same {
            Setup::clone(&self.setup)
        } else {
            self.setup.with_tuner(tuner)
        }));
    }

    /// Takes the settings from an address. A bare one keeps those of the last visit.
    fn follow(&mut self, route: &Route) -> Result<(), Problem> {
        self.speed = choice(route, "speed")?;
        if ![Route::to("lab"), Route::to("lab/dungeon")].contains(route) {
            self.setup = Setup::from_route(route)?.into();
            self.racing = View::of(route)? == View::Race;
        }
        Ok(())
    }

    fn remember(&self) {
        self.setup.route(self.shown(), self.speed).remember();
        storage::save(SETUP_KEY, &*self.setup);
    }

    fn edit(&mut self, setup: Result<Setup, Problem>) {
        match setup.and_then(|setup| setup.check().map(|()| setup)) {
            // A file can finish loading after a run has begun.
            Ok(_) if self.training.is_some() => {}
            Ok(setup) => {
                (self.setup, self.refusal, self.failure) = (setup.into(), None, None);
                self.remember();
            }
            Err(problem) => {
                self.refusal = Some(format!("Nothing was changed. {problem}"));
                gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    }

    fn start(&mut self, context: &Context<Self>) -> &mut Training {
        self.trainings += 1;
        let id = self.trainings;
        let on_event = context.link().callback(move |event| Message::Training(id, event));
        (self.refusal, self.failure) = (None, None);
        self.remember();
        self.training.insert(Training::start(self.setup.clone(), on_event))
    }

    fn obey(&mut self, command: Command, context: &Context<Self>) {
        match (command, &mut self.training) {
            (Command::Start, _) => {
                self.run = None;
                self.start(context);
            }
            // The same seed takes the same steps, so a new worker can catch up with the old one.
            (Command::Restart, _) => {
                let mode = self.failure.as_ref().map_or(Mode::Running, |failure| failure.1);
                let reached = self.run.as_ref().map_or(0, |run| run.progress.steps);
                let training = self.start(context);
                training.owed = reached;
                training.set_mode(mode);
            }
            (Command::Recall, _) => {
                if let Some(run) = &self.run {
                    self.edit(Ok(Setup::clone(&run.setup)));
                }
            }
            (Command::Speed(speed), _) => {
                self.speed = speed;
                self.remember();
            }
            (Command::Switch(mode), Some(training)) => training.set_mode(mode),
            (Command::Step, Some(training)) => training.owed += 1,
            (Command::Switch(_) | Command::Step, None) => {}
        }
        self.training.iter_mut().for_each(|training| training.advance(self.speed));
    }

    /// Returns whether to draw.
    fn hear(&mut self, reply: Result<Reply, Fault>) -> bool {
        let Some(training) = &mut self.training else { return false };
        let reply = match reply {
            Ok(reply) => reply,
            Err(fault) => {
                (self.failure, self.training) = (Some((fault, training.mode)), None);
                return true;
            }
        };
        if reply.result.is_some() {
            let run = Run::new(training.setup.clone(), reply);
            storage::save(RUN_KEY, &run);
            (self.run, self.training) = (Some(run), None);
            return true;
        }
        training.carry_on(&reply, self.speed);
        if self.run.as_ref().is_some_and(|run| run.progress.steps > reply.progress.steps) {
            return false;
        }
        self.run = Some(Run::new(training.setup.clone(), reply));
        let due = training.mode == Mode::Paused || now().abs_diff(self.drawn_at) >= FRAME;
        if due {
            self.drawn_at = now();
        }
        due
    }
}
