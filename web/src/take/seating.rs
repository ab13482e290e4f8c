//! Who is at a browser that several participants may share.

use std::rc::Rc;

use yew::prelude::*;

use super::frame::action;
use super::source::Source;
use super::visit::Visit;
use super::{links, shelf};

/// A visit that was begun in this browser, and whether it is known to be this person's.
pub enum Returning {
    Surely(Visit),
    Perhaps(Visit),
}

/// The ID in the link, unless it is that of the person before.
pub fn link_id(parameter: &str) -> String {
    if shelf::seated() == shelf::NEWCOMER { String::new() } else { links::recruiter_id(parameter) }
}

/// This tab's visit, or else the one with the link's ID, or else the latest if the link has no ID.
pub fn returning(source: &Source) -> Option<Returning> {
    let (seated, mut latest) = (shelf::seated(), None::<Visit>);
    let mut visits = shelf::all(source);
    visits.retain(|visit| !visit.set_aside && (!visit.withdrawing || visit.secret == seated));
    if let Some(index) = visits.iter().position(|visit| visit.secret == seated) {
        return Some(Returning::Surely(visits.swap_remove(index)));
    }
    for visit in visits {
        match &*link_id(&visit.id_parameter) {
            "" if latest.as_ref().is_none_or(|l| l.joined < visit.joined) => latest = Some(visit),
            id if !id.is_empty() && id == visit.recruiter_id => {
                return Some(Returning::Surely(visit));
            }
            _ => {}
        }
    }
    latest.map(Returning::Perhaps)
}

/// Closes every visit here to the next person.
pub fn make_way(source: &Source) {
    for mut visit in shelf::all(source) {
        visit.set_aside = true;
        shelf::put(source, &mut visit);
    }
    shelf::seat(source, shelf::NEWCOMER);
}

/// Without a collector, a file is the only way for an earlier person's answers to leave.
pub fn left_behind(source: &Rc<Source>, on_saved: Callback<()>) -> Html {
    let waiting = |visit: &Visit| visit.set_aside && !visit.downloaded && !visit.kept.is_empty();
    let visit = shelf::all(source).into_iter().find(waiting);
    let Some(visit) = visit.filter(|_| !source.is_collected()) else {
        return Html::default();
    };
    let source = source.clone();
    let save = on_saved.reform(move |()| {
        visit.clone().download(&source);
        shelf::erase(&source, &visit.secret);
    });
    html! {
        <p class="note take-foot">
            {"For the researcher: an earlier participant's result file is still in this browser."}
            {action("quiet", "Save it for handing in", &save)}
        </p>
    }
}
