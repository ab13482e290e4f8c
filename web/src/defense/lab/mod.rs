//! The lab: evolve a wave director, look into it, and play against it.

mod charts;
mod controls;
mod curve;
mod form;
mod lanes;
mod network;
mod pool;
mod probe;
mod setup;
mod takeaway;
mod training;
mod words;

use std::rc::Rc;

use defense::{Champion, Rules, Shipped};
use futures_channel::mpsc::UnboundedSender;
use game::{Document, Problem};
use tuning::defense::Settings;
use yew::prelude::*;

use crate::browser::route::Route;
use crate::lab::{HowItWorks, LabPage};
use crate::parts::{Notice, Tone};
use charts::{Fitness, SpeciesChart};
use controls::{Command, Controls};
use form::Form;
use lanes::LanesView;
use probe::Probe;
use setup::{Question, Setup};
use takeaway::{Opened, Takeaway};
use training::{Event, Order, Status};

pub struct Lab {
    setup: Setup,
    rules: Rc<Rules>,
    orders: UnboundedSender<Order>,
    status: Option<Status>,
    /// The champion on show, and a few words on where it came from.
    champion: (Rc<Champion>, AttrValue),
    /// Whether that champion came from a file or link, and stays until training goes on.
    guest: bool,
    /// Whether the address gave no settings, so that those of a stored training take their place.
    bare: bool,
    /// Why the last link or file was refused, and why the workers failed.
    refusal: Option<String>,
    failure: Option<String>,
}

pub enum Message {
    Edit(Setup),
    Ask(Question),
    Command(Command),
    Opened(Opened),
    Training(Event),
}

impl Component for Lab {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let route = Route::current();
        let asked = Setup::from_route(&route);
        let setup = asked.clone().unwrap_or_default();
        let mut lab = Self {
            setup,
            rules: Shipped::Scripted.defense().rules.into(),
            orders: training::begin(setup.pace, context.link().callback(Message::Training)),
            status: None,
            champion: (Champion::shipped().into(), "The shipped champion".into()),
            guest: false,
            bare: route == Route::to("lab/defense"),
            refusal: None,
            failure: None,
        };
        match asked
            .and_then(|_| route.get("champion").map(|link| Champion::from_link(&link)).transpose())
        {
            Ok(Some(champion)) => lab.host(champion, "The champion from your link".to_owned()),
            Ok(None) => {}
            Err(problem) => lab.refusal = Some(format!("This link could not be used. {problem}")),
        }
        lab.show();
        lab
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edit(setup) => self.edit(setup),
            Message::Ask(question) => self.edit(Setup { question, ..self.setup }),
            Message::Command(command) => self.obey(command),
            Message::Opened(Opened::Champion(name, champion)) => {
                self.host(champion, format!("The champion from {name}"));
                self.remember();
            }
            Message::Opened(Opened::Training(name, json)) => self.order(Order::Open(name, json)),
            Message::Opened(Opened::Refused(problem))
            | Message::Training(Event::Refused(problem)) => {
                self.refuse(&problem);
            }
            Message::Training(Event::Opened(settings)) => {
                (self.guest, self.refusal, self.failure) = (false, None, None);
                self.adopt(settings);
            }
            Message::Training(Event::Status(status)) => self.hear(status),
            Message::Training(Event::Failed(fault)) => {
                self.failure = Some(fault);
                self.status.iter_mut().for_each(|status| status.running = false);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let command = |command| link.callback(move |_| Message::Command(command));
        let progress = self.status.as_ref().map(|status| status.progress.clone());
        let current =
            self.status.clone().filter(|status| status.progress.settings == self.setup.settings);
        let running = self.status.as_ref().is_some_and(|status| status.running);
        let (champion, title) = self.champion.clone();
        let director = self.setup.settings.director;
        let words = words::about(director);
        let trained = progress.as_ref().filter(|progress| {
            !self.guest && progress.champion.is_some() && progress.settings.director == director
        });
        let harder = trained.is_none_or(|progress| progress.is_harder());
        html! {
            <LabPage title="Tower defense lab" lead="Networks evolve to look at the towers and choose the \
                wave. Train one, question it, then play against it.">
                if let Some(refusal) = &self.refusal { <Notice tone={Tone::Error}>{refusal}</Notice> }
                if let Some(fault) = &self.failure {
                    <Notice tone={Tone::Error}>
                        <p>{format!("Training broke off: {fault}. It can carry on, to the same champion.")}</p>
                        <button type="button" onclick={command(Command::Run)}>{"Carry on with new workers"}</button>
                    </Notice>
                }
                <div class="lab">
                    <Controls status={current.clone()} speed={self.setup.pace.speed}
                        on_command={link.callback(Message::Command)} />
                    <div class="lab-side">
                        <Form setup={self.setup} disabled={running} on_edit={link.callback(Message::Edit)} />
                        <HowItWorks svg={include_str!("generations.svg")} steps={words.steps}>
                            <p>{words.remark}</p>
                            <p class="note">
                                {"The method is NEAT, by Stanley and Miikkulainen. Hind and Harvey used it in \
                                  “A NEAT Approach to Wave Generation in Tower Defense Games”."}
                            </p>
                        </HowItWorks>
                    </div>
                    <div class="lab-run neat-run stack">
                        if self.status.is_some() && current.is_none() {
                            <Notice>
                                {"The training below had other settings, and a new one replaces it. "}
                                <button type="button" class="quiet" onclick={command(Command::Recall)}>
                                    {"Go back to them"}
                                </button>
                            </Notice>
                        }
                        if self.status.as_ref().is_some_and(|status| !status.stored) {
                            <Notice tone={Tone::Warning}>
                                {"This browser has no room for the training. Save it to keep it."}
                            </Notice>
                        }
                        <section class="card columns neat-curves" aria-label="Evolution">
                            <Fitness progress={progress.clone()} {director} />
                            <SpeciesChart progress={progress.clone()} />
                        </section>
                        <Takeaway champion={champion.clone()} {title} setup={self.setup}
                            on_save={progress.is_some().then(|| link.callback(|()| Message::Command(Command::Download)))}
                            on_open={link.callback(Message::Opened)} />
                        <Probe champion={champion.clone()} rules={self.rules.clone()} question={self.setup.question}
                            on_ask={link.callback(Message::Ask)} />
                        <LanesView {champion} rules={self.rules.clone()} {harder} training={running} />
                    </div>
                </div>
            </LabPage>
        }
    }
}

impl Lab {
    fn order(&self, order: Order) {
        let _ = self.orders.unbounded_send(order);
    }

    fn remember(&self) {
        let route = self.setup.route();
        if self.guest { route.with("champion", self.champion.0.to_link()) } else { route }
            .remember();
    }

    fn edit(&mut self, setup: Setup) {
        if setup.pace != self.setup.pace {
            self.order(Order::Pace(setup.pace));
        }
        self.guest &= setup.settings.director == self.setup.settings.director;
        (self.setup, self.bare) = (setup, false);
        self.show();
        self.remember();
    }

    fn adopt(&mut self, settings: Settings) {
        self.edit(Setup { settings, ..self.setup });
    }

    fn host(&mut self, champion: Champion, title: String) {
        (self.champion, self.guest, self.refusal) = ((champion.into(), title.into()), true, None);
    }

    fn refuse(&mut self, problem: &Problem) {
        self.refusal = Some(format!("Nothing was changed. {problem}"));
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn obey(&mut self, command: Command) {
        if matches!(command, Command::Start | Command::Run | Command::Step) {
            (self.guest, self.bare, self.refusal, self.failure) = (false, false, None, None);
            self.remember();
        }
        match command {
            Command::Start => self.order(Order::Start(self.setup.settings)),
            Command::Run => self.order(Order::Run),
            Command::Pause => self.order(Order::Pause),
            Command::Step => self.order(Order::Step),
            Command::Download => self.order(Order::Download),
            Command::Speed(speed) => {
                self.edit(Setup { pace: setup::Pace { speed, ..self.setup.pace }, ..self.setup });
            }
            Command::Recall => {
                if let Some(status) = &self.status {
                    self.adopt(status.progress.settings);
                }
            }
        }
    }

    fn hear(&mut self, status: Status) {
        if self.bare {
            // Taking up a stored training's director is no reason to send a guest away.
            self.setup.settings = status.progress.settings;
            self.edit(self.setup);
        }
        self.status = Some(status);
        self.show();
    }

    /// Unless there is a guest, shows the visitor's champion of the chosen director or else the
    /// shipped one. Either aims at the curve in the form.
    fn show(&mut self) {
        if self.guest {
            return;
        }
        let Settings { director, curve, .. } = self.setup.settings;
        let trained = self.status.as_ref().and_then(|status| status.progress.champion.clone());
        let (champion, title) = match trained.filter(|champion| champion.method() == director) {
            Some(champion) => (champion, "Your champion"),
            None => (Champion::of(director), "The shipped champion"),
        };
        let champion = champion.with_curve(curve);
        if *self.champion.0 != champion {
            self.champion.0 = champion.into();
        }
        self.champion.1 = title.into();
    }
}
