//! From the link to an open visit: who is here, and whether the study will have them.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use study::wire::{Door, Invitation};
use yew::prelude::*;

use super::consent::{Consent, Reply};
use super::desk::{Desk, Parting};
use super::errand::{back_off, deliver, pause, read};
use super::seating::{self, Returning};
use super::source::Source;
use super::visit::Visit;
use super::{Studied, notices, shelf, steps, withdraw};
use crate::browser::api::{Failure, Request};
use crate::browser::route::Route;
use crate::browser::{fresh_id, now, storage};
use crate::stage::forget_tour;

enum View {
    /// Holds how many tries at reading the invitation have failed.
    Fetching(u32),
    Invited(Rc<Invitation>),
    /// Somebody began in this browser, and it may or may not be this person. Holds their secret.
    Asking(String),
    Open(Rc<Desk>),
    Displaced,
    Over(Html),
}

pub enum Message {
    Arrive,
    Fetched(Result<Invitation, Failure>),
    Replied(Reply),
    CarryOn(String),
    Parted(Parting),
    Redraw,
    Online,
    StorageChanged,
}

pub struct Arrival<S> {
    source: Rc<Source>,
    view: View,
    _listeners: [EventListener; 2],
    _game: std::marker::PhantomData<S>,
}

impl<S: Studied> Arrival<S> {
    /// The view for someone who may have begun in this browser.
    fn returning(&self, context: &Context<Self>) -> Option<View> {
        Some(match seating::returning(&self.source)? {
            Returning::Surely(visit) => self.open(context, visit),
            Returning::Perhaps(visit) => View::Asking(visit.secret),
        })
    }

    fn open(&self, context: &Context<Self>, visit: Visit) -> View {
        let link = context.link();
        let (redraw, on_part) =
            (link.callback(|()| Message::Redraw), link.callback(Message::Parted));
        View::Open(Desk::open(self.source.clone(), visit, redraw, on_part))
    }

    fn arrive(&self, context: &Context<Self>) -> View {
        let view = self.returning(context).unwrap_or_else(|| match self.source.study() {
            Some(study) => View::Invited(study.invitation(Door::Open).into()),
            None => self.fetch(context, 0),
        });
        let seated = shelf::seated();
        for visit in shelf::all(&self.source).into_iter().filter(|visit| visit.secret != seated) {
            yew::platform::spawn_local(deliver(self.source.clone(), visit));
        }
        view
    }

    fn fetch(&self, context: &Context<Self>, failures: u32) -> View {
        let request = Request::get(&format!("take/{}", self.source.id()));
        context.link().send_future(async move {
            pause(back_off(failures), &Cell::new(failures == 0)).await;
            Message::Fetched(read(request.text().await))
        });
        View::Fetching(failures)
    }

    fn begin(&self, context: &Context<Self>, invitation: &Invitation, reply: Reply) -> View {
        let (recruiter_id, intake) = match reply {
            Reply::Agreed(recruiter_id, intake) => (recruiter_id, intake),
            Reply::Declined => return View::Over(notices::declined()),
            Reply::ScreenedOut => return View::Over(notices::screened_out()),
        };
        // Another tab may have consented since this one was opened.
        self.returning(context).unwrap_or_else(|| {
            let mut visit = Visit {
                secret: fresh_id(),
                id_parameter: invitation.id_parameter.clone(),
                recruiter_id,
                intake,
                joined: now(),
                minutes: invitation.minutes,
                ..Visit::default()
            };
            visit.admission = self.source.admit(&visit);
            forget_tour(S::GAME.key());
            self.open(context, visit)
        })
    }
}

impl<S: Studied> Component for Arrival<S> {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let listen = |event, message: fn() -> Message| {
            let link = context.link().clone();
            EventListener::new(&window(), event, move |_| link.send_message(message()))
        };
        let _listeners =
            [listen("online", || Message::Online), listen("storage", || Message::StorageChanged)];
        let (source, view) = match Source::of(&Route::current(), S::GAME) {
            Ok(source) => {
                storage::detach(source.is_preview());
                shelf::recover(&source);
                context.link().send_message(Message::Arrive);
                (source, View::Fetching(0))
            }
            Err(problem) => {
                (Source::Collector(String::new()), View::Over(notices::broken_link(&problem)))
            }
        };
        Self { source: source.into(), view, _listeners, _game: std::marker::PhantomData }
    }

    fn update(&mut self, context: &Context<Self>, news: Message) -> bool {
        self.view = match (news, &self.view) {
            (Message::Arrive, _) => self.arrive(context),
            (Message::Fetched(reply), &View::Fetching(failures)) => match reply {
                Ok(invitation) if invitation.game == S::GAME => View::Invited(invitation.into()),
                Err(failure) if failure.is_passing() && failure.status != 404 => {
                    self.fetch(context, failures + 1)
                }
                _ => View::Over(notices::unknown()),
            },
            (Message::Replied(reply), View::Invited(invitation)) => {
                self.begin(context, invitation, reply)
            }
            (Message::CarryOn(secret), _) => match shelf::get(&self.source, &secret) {
                Some(visit) if !visit.set_aside => self.open(context, visit),
                _ => self.arrive(context),
            },
            (Message::Parted(Parting::Displaced), _) => View::Displaced,
            (Message::Parted(Parting::NewPerson), _) => {
                seating::make_way(&self.source);
                self.arrive(context)
            }
            (Message::Parted(Parting::Withdrawn), _) => {
                View::Over(withdraw::farewell(self.source.is_collected()))
            }
            (Message::Parted(Parting::TurnedAway(failure)), _) => {
                View::Over(notices::turned_away(&failure))
            }
            (Message::Online, View::Open(desk)) => {
                desk.retry();
                return false;
            }
            (Message::StorageChanged, View::Open(desk)) => return !desk.is_mine(),
            (news, _) => return matches!(news, Message::Redraw),
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let page = match &self.view {
            View::Fetching(failures) => notices::fetching(*failures),
            View::Invited(invitation) => html! {
                <Consent invitation={invitation.clone()} link_id={seating::link_id(&invitation.id_parameter)}
                    on_reply={link.callback(Message::Replied)}
                    foot={seating::left_behind(&self.source, link.callback(|()| Message::Redraw))} />
            },
            View::Asking(secret) => {
                let secret = secret.clone();
                let same = link.callback(move |()| Message::CarryOn(secret.clone()));
                notices::welcome_back(
                    &same,
                    &link.callback(|()| Message::Parted(Parting::NewPerson)),
                )
            }
            View::Open(desk) => steps::view::<S>(desk),
            View::Displaced => notices::displaced(&link.callback(|()| Message::Arrive)),
            View::Over(page) => page.clone(),
        };
        html! {
            <>
                if self.source.is_preview() {
                    <aside class="take-preview"><b>{"Preview."}</b>{" Nothing is stored, sent or counted."}</aside>
                }
                {page}
            </>
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let View::Open(desk) = &self.view {
            desk.close();
        }
        if self.source.is_preview() {
            storage::keys(&self.source.folder()).iter().for_each(|key| storage::remove(key));
            forget_tour(S::GAME.key());
            storage::detach(false);
        }
    }
}
