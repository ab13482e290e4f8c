//! Where a teacher words a lesson, chooses its parts and hands it out.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Lesson, Part, ready};
use crate::lab::address::Role;
use crate::lab::{Address, editor};
use crate::parts::{Dialog, Reach, ShareLink};
use crate::studies::Qr;
use crate::studies::access::use_access;

#[derive(Properties, PartialEq)]
pub(super) struct MakerProps {
    pub address: Address,
    pub draft: Rc<Lesson>,
    pub on_role: Callback<Role>,
}

impl MakerProps {
    fn edit<T: 'static>(&self, change: impl Fn(&mut Lesson, T) + 'static) -> Callback<T> {
        let on_edit = self.on_role.reform(|draft| Role::Teacher(Rc::new(draft)));
        editor(&*self.draft, &on_edit, change)
    }

    fn checklist(&self, legend: &'static str, noun: &str, parts: &'static [Part]) -> Html {
        let set = |parts: &'static [Part], hidden: bool| {
            self.edit(move |lesson, _: Event| {
                lesson.hide.retain(|part| !parts.contains(part));
                lesson.hide.extend(parts.iter().filter(|_| hidden));
            })
        };
        let shows = |part: &Part| !self.draft.hide.contains(part);
        let any = parts.iter().any(shows);
        html! {
            <fieldset class="lesson-parts">
                <legend>{legend}</legend>
                for part in parts {
                    <label class="bench-check">
                        <input type="checkbox" checked={shows(part)}
                            onchange={set(std::slice::from_ref(part), shows(part))} />
                        {part.name()}
                    </label>
                }
                <button type="button" class="quiet" onclick={set(parts, any).reform(Event::from)}>
                    {format!("{} all {noun}", if any { "Hide" } else { "Show" })}
                </button>
            </fieldset>
        }
    }
}

#[component]
pub(super) fn Maker(props: &MakerProps) -> Html {
    let MakerProps { address, draft, .. } = props;
    let (access, _) = use_access();
    let reach = Reach::of(access.classroom());
    let start = address.start("lesson", &address.finish(draft));
    let link = AttrValue::from(reach.link(&start));
    let showing = use_state(|| false);
    let show = Callback::from({
        let showing = showing.setter();
        move |to| showing.set(to)
    });
    html! {
        <section class="lesson-maker card stack" aria-label="Lesson">
            <h2>{"Make a lesson"}</h2>
            <p>{"Set up the lab below as students should find it. What you hide keeps your values."}</p>
            <div class="row" role="group" aria-label="Ready lessons">
                <span class="note">{"Or start from"}</span>
                for (title, route) in ready::list(address.game) { <a class="button" href={route}>{title}</a> }
            </div>
            <div class="columns">
                <div class="stack">
                    <Words label="Title (optional)" text={draft.title.clone()} most={Lesson::LONGEST_TITLE}
                        on_change={props.edit(|lesson, to| lesson.title = to)} />
                    <Words label="Task (optional)" text={draft.task.clone()} most={Lesson::LONGEST_TASK}
                        on_change={props.edit(|lesson, to| lesson.task = to)} is_long=true />
                </div>
                {props.checklist("Students can change", "controls", Part::controls(address.game))}
                {props.checklist("Students see", "panels", Part::panels(address.game))}
            </div>
            <div class="lab-takeaway">
                <div class="row">
                    <a class="button primary" href={start}>{"See it as a student"}</a>
                    <button type="button" onclick={show.reform(|_| true)}>{"Show the QR code"}</button>
                </div>
                <ShareLink label="The link for students" link={&link} />
            </div>
            {reach.notice()}
            if *showing {
                <Dialog class="lesson-code" on_close={show.reform(|()| false)}
                    title={if draft.title.trim().is_empty() { "Scan to begin" } else { &draft.title }.to_owned()}>
                    <button type="button" onclick={show.reform(|_| false)}>{"Done"}</button>
                    <Qr {link} />
                    {reach.notice()}
                </Dialog>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct WordsProps {
    label: &'static str,
    text: String,
    most: usize,
    #[prop_or_default]
    is_long: bool,
    on_change: Callback<String>,
}

#[component]
fn Words(props: &WordsProps) -> Html {
    // Drawing the lab again must not wipe out what is half typed. A text area has a value as an input does.
    let field = use_node_ref();
    use_effect_with((props.text.clone(), field.clone()), |(text, field)| {
        field.cast::<HtmlInputElement>().inspect(|field| field.set_value(text));
    });
    let read = |event: Event| event.target_unchecked_into::<HtmlInputElement>().value();
    html! {
        <label class="field">
            <span>{props.label}</span>
            <@{if props.is_long { "textarea" } else { "input" }} ref={field} maxlength={props.most.to_string()}
                rows={props.is_long.then_some("6")} onchange={props.on_change.reform(read)} />
        </label>
    }
}
