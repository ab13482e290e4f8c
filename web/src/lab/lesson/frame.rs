use yew::prelude::*;

use super::maker::Maker;
use super::sight::Sight;
use crate::lab::address::Role;
use crate::lab::explainer::shortcut;
use crate::lab::{Address, LabPage};
use crate::parts::{Notice, Tone};
use crate::shell::Page;

#[derive(Properties, PartialEq)]
pub struct LabFrameProps {
    pub title: AttrValue,
    pub lead: AttrValue,
    pub address: Address,
    /// Called when a teacher begins, changes or closes a lesson.
    pub on_address: Callback<Address>,
    /// Why the last link, file or change was refused.
    pub refusal: Option<String>,
    pub children: Html,
}

/// A lab's page, as a visitor, a teacher or a student sees it.
#[component]
pub fn LabFrame(props: &LabFrameProps) -> Html {
    let LabFrameProps { title, lead, address, .. } = props;
    let on_role = use_callback((address.clone(), props.on_address.clone()), |role, (old, tell)| {
        let address = old.with_role(role);
        address.route().remember();
        tell.emit(address);
    });
    // Closing the maker by mistake loses nothing.
    let last_draft = use_mut_ref(Default::default);
    let lab = html! {
        <>
            if let Some(refusal) = &props.refusal { <Notice tone={Tone::Error}>{refusal}</Notice> }
            {props.children.clone()}
        </>
    };
    let draft = match &address.role {
        Role::Visitor => None,
        Role::Teacher(draft) => {
            last_draft.replace(draft.clone());
            Some(draft.clone())
        }
        Role::Student(lesson) => {
            let or = |text: &str, usual: &AttrValue| match text.trim() {
                "" => usual.clone(),
                text => text.to_owned().into(),
            };
            let start = address.start("lesson", lesson);
            return html! {
                <Page title={or(&lesson.title, title)}>
                    <ContextProvider<Sight> context={Sight(Some(lesson.clone()))}>
                        <span class="tag hue-agent">{"Lesson"}</span>
                        <h1>{or(&lesson.title, title)}</h1>
                        <div class="lab-lead row">
                            <p class="lesson-task">{or(&lesson.task, lead)}</p>
                            {shortcut()}
                        </div>
                        {lab}
                        <nav class="lesson-exits row" aria-label="Lesson">
                            if address.route() != start {
                                <a class="button" href={start}>{"Back to the teacher's settings"}</a>
                            }
                            <a class="button" href={address.with_role(Role::Visitor).route()}>
                                {"Open the full lab"}
                            </a>
                            <a class="button quiet" href={address.start("draft", lesson)}>{"Adapt this lesson"}</a>
                        </nav>
                    </ContextProvider<Sight>>
                </Page>
            };
        }
    };
    let other =
        if draft.is_some() { Role::Visitor } else { Role::Teacher(last_draft.borrow().clone()) };
    let tools = html! {
        <>
            {shortcut()}
            <button type="button" class="quiet" aria-expanded={draft.is_some().to_string()}
                onclick={on_role.reform(move |_| other.clone())}>
                {if draft.is_some() { "Close the lesson" } else { "Make a lesson" }}
            </button>
        </>
    };
    html! {
        <LabPage {title} {lead} {tools}>
            if let Some(draft) = draft { <Maker address={address.clone()} {draft} {on_role} /> }
            {lab}
        </LabPage>
    }
}
