//! The lab: evolve a wave director, look into it, and play against it.

mod charts;
mod controls;
mod curve;
mod form;
mod lane;
mod lanes;
mod network;
mod pool;
mod probe;
mod setup;
mod takeaway;
mod training;
mod view;
pub mod words;

use std::rc::Rc;

use defense::{Champion, Rules, Shipped};
use futures_channel::mpsc::UnboundedSender;
use game::Problem;
use tuning::defense::Settings;
use yew::prelude::*;

use crate::browser::route::Route;
use crate::lab::{Address, LabFrame};
use controls::Command;
use setup::{Choices, Setup};
use takeaway::Opened;
use training::{Event, Order, Status};

pub struct Lab {
    setup: Setup,
    address: Address,
    on_edit: Callback<Setup>,
    rules: Rc<Rules>,
    orders: UnboundedSender<Order>,
    status: Option<Status>,
    /// The champion on show, and a few words on where it came from.
    champion: (Rc<Champion>, AttrValue),
    /// Whether that champion came from a file or link, and stays until training goes on.
    guest: bool,
    /// Whether the address gave no settings, so that those of a stored training take their place.
    bare: bool,
    /// Whether a lesson keeps a stored training out of sight, for having other settings.
    is_training_unseen: bool,
    /// Why the last link or file was refused, and why the workers failed.
    refusal: Option<String>,
    failure: Option<String>,
}

pub enum Message {
    Edit(Setup),
    Address(Address),
    Command(Command),
    Opened(Opened),
    Training(Event),
}

impl Component for Lab {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let route = Route::current();
        let opened = Address::open(&route);
        let refusal =
            opened.as_ref().err().map(|why| format!("This link could not be used. {why}"));
        let (address, Choices { setup, guest }) =
            opened.unwrap_or_else(|_| (Address::of(&Choices::default()), Choices::default()));
        let mut lab = Self {
            setup,
            address,
            on_edit: context.link().callback(Message::Edit),
            rules: Shipped::Scripted.defense().rules.into(),
            orders: training::begin(setup.pace, context.link().callback(Message::Training)),
            status: None,
            champion: (Champion::shipped().into(), "The shipped champion".into()),
            guest: false,
            bare: route == Route::to("lab/defense"),
            is_training_unseen: false,
            refusal,
            failure: None,
        };
        if let Some(champion) = guest {
            lab.host(champion, "The champion from your link".to_owned());
        }
        lab.show();
        lab
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edit(setup) => self.edit(setup),
            Message::Address(address) => self.address = address,
            Message::Command(command) => self.obey(command),
            Message::Opened(Opened::Champion(name, champion)) => {
                self.host(champion.into(), format!("The champion from {name}"));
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
        html! {
            <LabFrame title="Tower defense lab" address={self.address.clone()} refusal={self.refusal.clone()}
                on_address={context.link().callback(Message::Address)}
                lead="Networks evolve to look at the towers and choose the wave. Train one, question it, \
                    then play against it.">
                {self.draw(context.link())}
            </LabFrame>
        }
    }
}

impl Lab {
    fn order(&self, order: Order) {
        let _ = self.orders.unbounded_send(order);
    }

    fn remember(&mut self) {
        let guest = self.guest.then(|| self.champion.0.clone());
        self.address.remember(&Choices { setup: self.setup, guest });
    }

    fn edit(&mut self, setup: Setup) {
        let setup = match self.address.admit(Choices { setup, guest: None }) {
            Ok(admitted) => admitted.setup,
            Err(problem) => return self.refuse(&problem),
        };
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

    fn host(&mut self, champion: Rc<Champion>, title: String) {
        (self.champion, self.guest, self.refusal) = ((champion, title.into()), true, None);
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
            Command::Recall => {
                if let Some(status) = &self.status {
                    self.adopt(status.progress.settings);
                }
            }
        }
    }

    fn hear(&mut self, status: Status) {
        let is_foreign = self.status.is_none() && status.progress.settings != self.setup.settings;
        self.is_training_unseen = is_foreign && !status.running && self.address.is_a_students();
        if self.is_training_unseen {
            return;
        }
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
