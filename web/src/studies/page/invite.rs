//! The link to send, and where to paste it.

use study::Study;
use yew::prelude::*;

use crate::parts::{Reach, ShareLink};
use crate::studies::Qr;
use crate::studies::service::Service;
use crate::studies::store::Shelf;
use crate::take::links;

pub fn invite(study: &Study, shelf: Shelf, classroom: Option<&str>) -> Html {
    let route = match shelf {
        Shelf::Collector => links::collected(study),
        Shelf::Browser => links::carried(study),
    };
    let reach = Reach::of(classroom);
    let recruiter = &study.protocol.recruiter;
    let service = Service::of(recruiter);
    let link = service.entry(&reach.link(&route), recruiter);
    let (label, steps): (_, &[&str]) = match service {
        Service::Prolific => (
            "Study URL for Prolific",
            &[
                "On Prolific, paste this as your study's URL, exactly as it is.",
                "Choose URL parameters as the way to record Prolific IDs.",
                "Take Prolific's preview through to the end, then erase that record here by its receipt.",
            ],
        ),
        Service::Sona => (
            "Study URL for SONA",
            &[
                "In SONA, paste this into your online external study's Study URL field, exactly as it is.",
                "Take it once as a test participant, then erase that record here by its receipt.",
            ],
        ),
        _ if recruiter.id_parameter.is_empty() => ("Link for participants", &[]),
        _ => (
            "Link for your recruiting service",
            &[
                "Add the service's placeholder for a person's ID after the last =, then give it the link.",
            ],
        ),
    };
    html! {
        <section class="card stack">
            <h2>{"Invite people"}</h2>
            {reach.notice()}
            <ShareLink {label} link={link.clone()} />
            if steps.is_empty() {
                <Qr {link} />
            } else {
                <ol>for step in steps { <li>{*step}</li> }</ol>
            }
            if shelf == Shelf::Browser {
                <p class="note">
                    {"A link cannot count people, so arms are drawn at random and places are not limited. \
                      Whoever unpacks it can read the whole study, with any completion code."}
                </p>
            }
        </section>
    }
}
