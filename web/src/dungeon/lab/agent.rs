//! The lab with CACLA, whose run is watched step by step. Leaving it ends a run that is under way.

use std::rc::Rc;
use std::sync::Arc;

use game::{Document, Problem};
use tuning::dungeon::Reply;
use yew::prelude::*;

use super::charts::{Deaths, Signals};
use super::controls::{Command, Controls};
use super::explainer;
use super::fares::Fares;
use super::form::Form;
use super::monsters::Monsters;
use super::outcome::Outcome;
use super::run::Run;
use super::setup::Setup;
use super::training::{Event, Mode, Training};
use crate::browser::now;
use crate::browser::worker::Fault;
use crate::lab::{Part, Shown, Speed, kept};
use crate::parts::{Notice, Retryable, Tone};

const RUN_KEY: &str = "lab/dungeon/run";
/// The fewest milliseconds between two drawings of a run.
const FRAME: u64 = 80;

#[derive(Properties, PartialEq)]
pub struct AgentProps {
    pub setup: Rc<Setup>,
    pub speed: Speed,
    /// A lesson takes up no earlier run but one with its very settings.
    pub in_lesson: bool,
    pub on_edit: Callback<Result<Setup, Problem>>,
    pub on_drag: Callback<Setup>,
    pub on_speed: Callback<Speed>,
}

#[derive(Default)]
pub struct AgentView {
    training: Option<Training>,
    /// Counts trainings, so that a late word from an ended one is ignored.
    trainings: u32,
    /// Why the worker failed, and what it was doing.
    failure: Option<(Fault, Mode)>,
    run: Option<Run>,
    drawn_at: u64,
}

pub enum Message {
    Command(Command),
    Training(u32, Event),
}

impl Component for AgentView {
    type Message = Message;
    type Properties = AgentProps;

    fn create(context: &Context<Self>) -> Self {
        let AgentProps { setup, in_lesson, .. } = context.props();
        let run = kept::load_text(RUN_KEY).and_then(|json| Run::from_json(&json).ok());
        Self { run: run.filter(|run| !in_lesson || run.setup == *setup), ..Self::default() }
    }

    fn changed(&mut self, context: &Context<Self>, old: &AgentProps) -> bool {
        self.failure.take_if(|_| context.props().setup != old.setup);
        self.advance(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Command(command) => self.obey(command, context),
            Message::Training(id, _) if id != self.trainings => return false,
            Message::Training(_, Event::Due) => {
                self.advance(context);
                return false;
            }
            Message::Training(_, Event::Replied(reply)) => {
                return self.hear(*reply, context.props().speed);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let AgentProps { setup, speed, on_edit, on_drag, on_speed, .. } = context.props();
        let on_command = context.link().callback(Message::Command);
        let mode = self.training.as_ref().map(|training| training.mode);
        let shown = self.run.as_ref().map_or(setup, |run| &run.setup);
        let progress = self.run.as_ref().map(|run| run.progress.clone());
        let result = self.run.as_ref().and_then(|run| run.result.clone());
        let earlier = shown.clone();
        html! {
            <>
                if let Some((fault, _)) = &self.failure {
                    <Notice tone={Tone::Error}>
                        <p>{format!("Training broke off: {fault}. A restart carries on from the same step.")}</p>
                        <button type="button" onclick={on_command.reform(|_| Command::Restart)}>
                            {"Restart the worker"}
                        </button>
                    </Notice>
                }
                <div class="lab">
                    <Controls {mode} speed={*speed} progress={progress.clone()} finished={result.is_some()}
                        {on_command} {on_speed} />
                    <div class="lab-side">
                        <Form {setup} disabled={mode.is_some()} {on_edit} {on_drag} />
                        {explainer::cacla()}
                    </div>
                    <div class="lab-run stack">
                        if shown != setup {
                            <Notice>
                                {"The run below had other settings. "}
                                <button type="button" class="quiet"
                                    onclick={on_edit.reform(move |_| Ok(Setup::clone(&earlier)))}>
                                    {"Go back to them"}
                                </button>
                            </Notice>
                        }
                        if let Some(tuned) = &result {
                            <Shown part={Part::Result}><Outcome {tuned} seed={shown.settings.seed} /></Shown>
                        }
                        <div class="lab-live stack">
                            <Shown part={Part::Deaths}><Deaths setup={shown} progress={progress.clone()} /></Shown>
                            <Shown part={Part::Monsters}><Monsters setup={shown} progress={progress.clone()} /></Shown>
                            if let Some(tuned) = &result {
                                <Shown part={Part::Fares}>
                                    <Retryable>
                                        <Fares dungeon={Arc::new(tuned.dungeon.clone())}
                                            players={shown.settings.players.clone()} />
                                    </Retryable>
                                </Shown>
                            }
                        </div>
                        <Shown part={Part::Signals}>
                            <Signals equations={shown.cacla().unwrap_or_default().equations} {progress} />
                        </Shown>
                    </div>
                </div>
            </>
        }
    }
}

impl AgentView {
    fn advance(&mut self, context: &Context<Self>) {
        self.training.iter_mut().for_each(|training| training.advance(context.props().speed));
    }

    fn start(&mut self, context: &Context<Self>) -> &mut Training {
        self.trainings += 1;
        let id = self.trainings;
        let on_event = context.link().callback(move |event| Message::Training(id, event));
        self.failure = None;
        self.training.insert(Training::start(context.props().setup.clone(), on_event))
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
            (Command::Switch(mode), Some(training)) => training.set_mode(mode),
            (Command::Step, Some(training)) => training.owed += 1,
            (Command::Switch(_) | Command::Step, None) => {}
        }
        self.advance(context);
    }

    /// Returns whether to draw.
    fn hear(&mut self, reply: Result<Reply, Fault>, speed: Speed) -> bool {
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
            kept::save_text(RUN_KEY, &run.to_json());
            (self.run, self.training) = (Some(run), None);
            return true;
        }
        training.carry_on(&reply, speed);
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
