//! The pages for someone who has no open visit.

use game::Problem;
use yew::prelude::*;

use super::frame::{action, message};
use crate::browser::api::Failure;

fn plain(title: &str, text: &str) -> Html {
    message(title, text, Html::default())
}

pub fn fetching(failures: u32) -> Html {
    let text = "Check your connection. This page keeps trying by itself.";
    match failures {
        0 => plain("Opening the study", "One moment…"),
        _ => plain("The study cannot be reached", text),
    }
}

pub fn broken_link(problem: &Problem) -> Html {
    plain("This link does not work", &format!("Sorry: {problem}."))
}

pub fn unknown() -> Html {
    let text = "Check that you have the whole link. If you do, the study may have been removed; \
                please ask whoever sent it to you.";
    plain("We cannot find this study", text)
}

pub fn declined() -> Html {
    let text = "You have chosen not to take part. Nothing about you was stored or sent.";
    plain("Thank you for looking", text)
}

pub fn screened_out() -> Html {
    let text = "Thank you for your interest. This study is looking for people with other answers to \
                its questions. Nothing about you was stored or sent.";
    plain("This study is not for you", text)
}

pub fn turned_away(failure: &Failure) -> Html {
    let text = format!("Sorry: {}. Nothing about you was stored.", failure.problem.message);
    plain("This study cannot take you", &text)
}

pub fn welcome_back(on_same: &Callback<()>, on_new: &Callback<()>) -> Html {
    let text =
        "Someone has already begun this study in this browser. Carry on only if that was you.";
    let choices = html! {
        <>{action("primary", "Carry on", on_same)}{action("", "I am a new participant", on_new)}</>
    };
    message("Welcome back?", text, choices)
}

pub fn displaced(on_return: &Callback<()>) -> Html {
    let text = "This tab has stopped so that the two cannot get in each other's way.";
    message("The study is open in another tab", text, action("primary", "Carry on here", on_return))
}
