//! Where result files are picked or dropped, with a line on what became of each.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::{File, FileList};
use gloo::utils::window;
use study::Merged;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::store::{Durable, Imported, Source, import};
use crate::chart::plural;
use crate::parts::OpenFile;

#[derive(Properties, PartialEq)]
pub struct InboxProps {
    /// Without one, each file goes to the study that it names.
    #[prop_or_default]
    pub source: Option<Source>,
    pub on_import: Callback<()>,
}

struct Line {
    file: String,
    outcome: Result<Imported, game::Problem>,
}

#[component]
pub fn Inbox(props: &InboxProps) -> Html {
    let lines = use_mut_ref(Vec::<Line>::new);
    let waiting = use_mut_ref(|| 0);
    let redraw = use_force_update();
    let take = Callback::from({
        let shared =
            (props.source.clone(), props.on_import.clone(), lines.clone(), waiting.clone());
        move |files: Vec<File>| {
            let ((into, on_import, lines, waiting), redraw) = (shared.clone(), redraw.clone());
            *waiting.borrow_mut() += files.len();
            spawn_local(async move {
                for (index, file) in files.iter().enumerate() {
                    if index % 20 == 0 {
                        redraw.force_update();
                    }
                    let outcome = import(file, into.as_ref()).await;
                    lines.borrow_mut().push(Line { file: file.name(), outcome });
                    *waiting.borrow_mut() -= 1;
                }
                redraw.force_update();
                on_import.emit(());
            });
        }
    });
    // The whole window takes a drop, or a near miss would replace the page with the file.
    use_effect_with(take.clone(), |take| {
        let (take, options) = (take.clone(), EventListenerOptions::enable_prevent_default());
        let over =
            EventListener::new_with_options(&window(), "dragover", options, Event::prevent_default);
        let dropped = EventListener::new_with_options(&window(), "drop", options, move |event| {
            let files =
                event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files());
            if let Some(files) = files.filter(|files| files.length() > 0) {
                event.prevent_default();
                take.emit(FileList::from(files).to_vec());
            }
        });
        move || drop((over, dropped))
    });
    let (lines, waiting) = (lines.borrow(), *waiting.borrow());
    let troubled = lines.iter().filter(|line| line.is_troubled()).count();
    let status = match (waiting, lines.len()) {
        (0, 0) => String::new(),
        (0, read) if troubled == 0 => format!("Read {}.", plural(read, "file", "files")),
        (0, read) => format!(
            "Read {}, of which {troubled} could not be kept.",
            plural(read, "file", "files")
        ),
        _ => format!("Reading, with {waiting} to go…"),
    };
    html! {
        <div class="studies-inbox">
            <div class="row">
                <OpenFile label="Import result files" accept=".json" multiple=true on_open={take} />
                <span class="note">{"or drop them here. The same file twice counts once."}</span>
            </div>
            <p role="status">{status}</p>
            if !lines.is_empty() {
                <ul tabindex="0" aria-label="Imported files">
                    for line in lines.iter().rev() { {line.view(props.source.is_none())} }
                </ul>
            }
        </div>
    }
}

impl Line {
    fn is_troubled(&self) -> bool {
        !self.outcome.as_ref().is_ok_and(|imported| imported.durable.0)
    }

    fn view(&self, with_link: bool) -> Html {
        let text = match &self.outcome {
            Err(problem) => format!("refused: {problem}"),
            Ok(Imported { durable: Durable(false), .. }) => {
                "read, but not kept: this browser's storage is full or blocked. It counts only while \
                 this tab is open, so keep the file"
                    .to_owned()
            }
            Ok(Imported { merged, receipt, .. }) => match merged {
                Merged::Added => format!("added, with receipt {receipt}"),
                Merged::Extended => format!("merged into {receipt}, which now has more"),
                Merged::Duplicate => format!("a duplicate of {receipt}; nothing changed"),
                Merged::Withdrawn => format!("left out, because {receipt} was withdrawn; delete the file"),
            },
        };
        html! {
            <li class={classes!(self.is_troubled().then_some("studies-fault"))}>
                <b>{&self.file}</b>{format!(": {text}. ")}
                if let (true, Ok(imported)) = (with_link, &self.outcome) {
                    <a href={imported.source.route()}>{"Its study"}</a>
                }
            </li>
        }
    }
}
