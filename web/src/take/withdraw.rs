//! Withdrawing by the private link. Opening it erases nothing, since mail programs open links.

use yew::prelude::*;

use super::errand::{erasure, withdrawal};
use super::frame::{action, message, notice};
use super::shelf;
use super::source::Source;
use crate::browser::api::Failure;
use crate::parts::Tone;

pub fn farewell(collected: bool) -> Html {
    let text = match collected {
        true => {
            "Your play and your answers have been erased from the study's server and from this browser."
        }
        false => {
            "Your play and your answers have been erased from this browser. If you have already handed \
                  in your file, ask the researcher to delete it."
        }
    };
    message("You have withdrawn", text, Html::default())
}

#[derive(Properties, PartialEq)]
pub struct WithdrawProps {
    pub study: String,
    pub record: String,
    pub secret: String,
}

#[component]
pub fn Withdraw(WithdrawProps { study, record, secret }: &WithdrawProps) -> Html {
    let outcome = use_state(|| None::<Result<(), Failure>>);
    let (request, setter) = (withdrawal(study, record, secret), outcome.setter());
    let (study, secret) = (study.clone(), secret.clone());
    let erase = Callback::from(move |()| {
        let (request, setter) = (request.clone(), setter.clone());
        let (source, secret) = (Source::Collector(study.clone()), secret.clone());
        yew::platform::spawn_local(async move {
            let erased = erasure(request.text().await);
            setter.set(Some(erased.inspect(|()| shelf::erase(&source, &secret))));
        });
    });
    let trouble = match &*outcome {
        Some(Ok(())) => return farewell(true),
        Some(Err(failure)) if failure.is_passing() => {
            notice(Tone::Error, &format!("Nothing was erased: {failure}. Please try again."))
        }
        Some(Err(_)) => {
            notice(Tone::Error, "Nothing was erased. Check that you have the whole private link.")
        }
        None => Html::default(),
    };
    let text = "This erases your play and your answers for good. It cannot reach copies that the researcher \
                has already downloaded; ask them about those.";
    let actions =
        html! { <div>{trouble}{action("danger", "Withdraw and erase my data", &erase)}</div> };
    message("Withdraw from the study?", text, actions)
}
