use std::rc::Rc;

use defense::Champion;
use game::{Document, Problem};
use gloo::file::File;
use study::{Content, Maker};
use tuning::defense::Checkpoint;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::setup::{Choices, Setup};
use crate::browser::files;
use crate::journey::play_link;
use crate::lab::{Addressed, Part, use_sight};
use crate::parts::{Fold, OpenFile, ShareLink};
use crate::studies::labs::{UseInStudy, against};

/// What came of a file that the visitor chose. Each carries the file's name.
pub enum Opened {
    Champion(String, Champion),
    /// Still as text: a worker reads it, so that the page never waits.
    Training(String, String),
    Refused(Problem),
}

#[derive(Properties, PartialEq)]
pub struct TakeawayProps {
    pub champion: Rc<Champion>,
    pub title: AttrValue,
    pub setup: Setup,
    /// Saves the training, if there is one.
    pub on_save: Option<Callback<()>>,
    pub on_open: Callback<Opened>,
}

fn opener(
    on_open: &Callback<Opened>,
    read: impl AsyncFn(&File) -> Result<Opened, Problem> + Copy + 'static,
) -> Callback<Vec<File>> {
    let on_open = on_open.clone();
    Callback::from(move |chosen: Vec<File>| {
        let on_open = on_open.clone();
        spawn_local(async move {
            let refused = |problem: Problem| {
                Opened::Refused(Problem::at(chosen[0].name(), problem.to_string()))
            };
            on_open.emit(read(&chosen[0]).await.unwrap_or_else(refused));
        });
    })
}

/// The ways in and out for a champion: play, save, open and share.
#[component]
pub fn Takeaway(props: &TakeawayProps) -> Html {
    let game = use_memo(props.champion.clone(), |champion| against(Champion::clone(champion)));
    let content = Content::clone(&game);
    let play = move |_| play_link(&game, Maker::Agent).go();
    let champion = props.champion.clone();
    let save = move |_| files::download("champion.json", "application/json", &champion.to_json());
    let open_champion = opener(&props.on_open, async |file| {
        Ok(Opened::Champion(file.name(), files::read(file, Champion::from_json).await?))
    });
    let open_training = opener(&props.on_open, async |file| {
        Checkpoint::check_size(file.size())?;
        Ok(Opened::Training(file.name(), files::read_text(file).await?))
    });
    let sight = use_sight();
    html! {
        if sight.shows_any(&[Part::Champion, Part::Files]) {
            <section class="lab-outcome card stack neat-takeaway" aria-label="Champion">
                <div class="row">
                    <h2>{&props.title}</h2>
                    if sight.shows(Part::Champion) {
                        <button type="button" class="primary" onclick={play}>{"Play against this champion"}</button>
                    }
                    if !sight.is_a_students() { <UseInStudy {content} made_here={props.on_save.is_some()} /> }
                </div>
                if sight.shows(Part::Files) {
                    <Fold label="Save, open or share">
                        <div class="stack">
                            <div class="row">
                                <button type="button" onclick={save}>{"Save the champion"}</button>
                                <OpenFile label="Open a champion" accept=".json" on_open={open_champion} />
                                <button type="button" disabled={props.on_save.is_none()}
                                    onclick={props.on_save.clone().unwrap_or_default().reform(drop)}>
                                    {"Save the training"}
                                </button>
                                <OpenFile label="Open a training" accept=".json" on_open={open_training} />
                            </div>
                            <Share setup={props.setup} champion={&props.champion} />
                        </div>
                    </Fold>
                }
            </section>
        }
    }
}

#[derive(Properties, PartialEq)]
struct ShareProps {
    setup: Setup,
    champion: Rc<Champion>,
}

#[component]
fn Share(ShareProps { setup, champion }: &ShareProps) -> Html {
    let link = Choices { setup: *setup, guest: Some(champion.clone()) }.route().link();
    html! { <ShareLink label="This champion, in the lab" {link} /> }
}
