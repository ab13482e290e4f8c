//! The information, then the consent with its questions. Nothing here stores or sends.

use std::rc::Rc;

use study::wire::{Door, Invitation};
use study::{Intake, Question};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::frame::{action, message, options, sheet};
use super::links::id_fault;
use super::prose::prose;
use crate::parts::{Notice, Tone};
use crate::survey::own_words;

pub enum Reply {
    /// Holds the recruiter's ID.
    Agreed(String, Intake),
    Declined,
    ScreenedOut,
}

#[derive(Properties, PartialEq)]
pub struct ConsentProps {
    pub invitation: Rc<Invitation>,
    /// Empty when the link holds no ID.
    pub link_id: String,
    pub on_reply: Callback<Reply>,
    pub foot: Html,
}

pub enum Input {
    Turn(bool),
    Id(String),
    Answer(usize, String),
    PlayedBefore(bool),
    Agree,
}

pub struct Consent {
    informed: bool,
    id: String,
    answers: Vec<String>,
    played_before: Option<bool>,
    reminded: bool,
}

impl Consent {
    /// What must still be given.
    fn lack(&self, invitation: &Invitation) -> Option<String> {
        if id_fault(&invitation.id_parameter, self.id.trim()).is_some() {
            return Some(
                "Please enter your own participant ID, as your recruiter shows it.".into(),
            );
        }
        let mut asked = invitation.questions.iter().zip(&self.answers);
        let skipped =
            asked.find(|(question, answer)| !question.admit.is_empty() && answer.is_empty());
        let question = skipped.map(|(question, _)| &*question.text);
        let question = question.or(self.played_before.is_none().then_some(PLAYED_BEFORE))?;
        Some(format!("Please answer: {question}"))
    }

    fn question(&self, context: &Context<Self>, index: usize, question: &Question) -> Html {
        let answer = &self.answers[index];
        let optional = if question.admit.is_empty() { " (optional)" } else { "" };
        let text = format!("{}{optional}", question.text);
        let on_answer = context.link().callback(move |answer| Input::Answer(index, answer));
        if question.options.is_empty() {
            return own_words(&text, answer, on_answer);
        }
        let (offered, chosen) = (question.options.clone(), question.options.iter());
        let names: Vec<&str> = chosen.map(|option| &**option).collect();
        let chosen = names.iter().position(|name| name == answer);
        options(
            index + 1,
            &text,
            &names,
            chosen,
            &on_answer.reform(move |n: usize| offered[n].clone()),
        )
    }
}

const PLAYED_BEFORE: &str = "Have you played this game on Playtune before?";

impl Component for Consent {
    type Message = Input;
    type Properties = ConsentProps;

    fn create(context: &Context<Self>) -> Self {
        let ConsentProps { invitation, link_id, .. } = context.props();
        let answers = vec![String::new(); invitation.questions.len()];
        Self { informed: false, id: link_id.clone(), answers, played_before: None, reminded: false }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let ConsentProps { invitation, on_reply, .. } = context.props();
        match input {
            Input::Turn(informed) => self.informed = informed,
            Input::Id(id) => self.id = id,
            Input::Answer(index, answer) => self.answers[index] = answer,
            Input::PlayedBefore(played) => self.played_before = Some(played),
            Input::Agree if self.lack(invitation).is_some() => self.reminded = true,
            Input::Agree => {
                let played_before = self.played_before == Some(true);
                let intake = Intake { played_before, answers: self.answers.clone() };
                on_reply.emit(match intake.is_admitted(&invitation.questions) {
                    true => Reply::Agreed(self.id.trim().to_owned(), intake),
                    false => Reply::ScreenedOut,
                });
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (ConsentProps { invitation, link_id, on_reply, foot }, link) =
            (context.props(), context.link());
        let turn = |informed| link.callback(move |()| Input::Turn(informed));
        let decline =
            action("", "I do not want to take part", &on_reply.reform(|()| Reply::Declined));
        let asks_id = !invitation.id_parameter.is_empty();
        if !self.informed && invitation.door != Door::Open {
            let full = invitation.door == Door::Full;
            let title = if full { "This study is full" } else { "This study has closed" };
            let text = "Thank you for coming. It takes no new participants, and has stored nothing new about you.";
            let resume = asks_id.then(|| action("", "I began it earlier", &turn(true)));
            return message(title, text, resume.unwrap_or_default());
        }
        if !self.informed {
            let body = html! {
                <>
                    {prose(&invitation.information)}
                    <div class="row">{action("primary", "Continue", &turn(true))}{decline}</div>
                    {foot.clone()}
                </>
            };
            return sheet(&invitation.title, Html::default(), body);
        }
        let typed = |event: InputEvent| {
            Input::Id(event.target_unchecked_into::<HtmlInputElement>().value())
        };
        let played = self.played_before.map(usize::from);
        let on_played = link.callback(|index| Input::PlayedBefore(index == 1));
        let body = html! {
            <>
                {prose(&invitation.consent)}
                if !link_id.is_empty() {
                    <p class="note">{"Your participant ID is "}<b>{link_id}</b></p>
                } else if asks_id {
                    <label class="statement own-words">
                        {"Your participant ID"}
                        <input type="text" value={self.id.clone()} oninput={link.callback(typed)} maxlength="200"
                            autocomplete="off" autocapitalize="none" spellcheck="false" />
                    </label>
                }
                for (index, question) in invitation.questions.iter().enumerate() {
                    {self.question(context, index, question)}
                }
                {options(0, PLAYED_BEFORE, &["No", "Yes"], played, &on_played)}
                if let Some(lack) = self.lack(invitation).filter(|_| self.reminded) {
                    <Notice tone={Tone::Error}>{lack}</Notice>
                }
                <div class="row">
                    {action("primary", "I agree and want to take part", &link.callback(|()| Input::Agree))}
                    {decline}
                    {action("quiet", "Back", &turn(false))}
                </div>
            </>
        };
        sheet("Your consent", Html::default(), body)
    }
}
