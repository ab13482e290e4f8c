use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    /// Called on Escape. The dialog is open for as long as it is drawn.
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A modal dialog, which holds the keyboard's focus and gives it back.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>().inspect(|dialog| drop(dialog.show_modal()));
        move || drop(dialog.inspect(|dialog| dialog.close()))
    });
    html! {
        <dialog ref={dialog} class={props.class.clone()} aria-label={props.title.clone()}
            oncancel={props.on_close.reform(drop)}>
            <h2>{&props.title}</h2>
            {props.children.clone()}
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    /// The button's text.
    pub label: AttrValue,
    /// What will be lost.
    pub warning: AttrValue,
    /// The text of the button that goes ahead, such as "Yes, erase it".
    pub yes: AttrValue,
    pub on_confirm: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
}

/// A button for something that cannot be undone. It asks first.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let asking = use_state(|| false);
    let ask = {
        let asking = asking.clone();
        Callback::from(move |open| asking.set(open))
    };
    let confirm = {
        let (ask, on_confirm) = (ask.clone(), props.on_confirm.clone());
        move |_| {
            ask.emit(false);
            on_confirm.emit(());
        }
    };
    html! {
        <>
            <button type="button" class={props.class.clone()} onclick={ask.reform(|_| true)}>{&props.label}</button>
            if *asking {
                <Dialog title={format!("{}?", props.label)} on_close={ask.reform(|()| false)}>
                    <p>{&props.warning}</p>
                    <div class="row">
                        <button type="button" onclick={ask.reform(|_| false)}>{"Cancel"}</button>
                        <button type="button" class="danger" onclick={confirm}>{&props.yes}</button>
                    </div>
                </Dialog>
            }
        </>
    }
}
