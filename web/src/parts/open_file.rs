use gloo::file::File;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct OpenFileProps {
    pub label: AttrValue,
    /// Endings that the picker offers, such as ".toml".
    pub accept: AttrValue,
    #[prop_or_default]
    pub multiple: bool,
    /// Called with at least one file.
    pub on_open: Callback<Vec<File>>,
}

/// A button that opens the file picker.
#[component]
pub fn OpenFile(props: &OpenFileProps) -> Html {
    let on_open = props.on_open.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = input
            .files()
            .map(|files| gloo::file::FileList::from(files).to_vec())
            .unwrap_or_default();
        // Without this, choosing the same file again after mending it would do nothing.
        input.set_value("");
        if !files.is_empty() {
            on_open.emit(files);
        }
    };
    html! {
        <label class="button open-file">
            {&props.label}
            <input type="file" accept={props.accept.clone()} multiple={props.multiple} {onchange} />
        </label>
    }
}
