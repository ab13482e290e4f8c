//! The ways onto a bench and off it: shipped content, files and links.

use defense::Defense;
use dungeon::Dungeon;
use game::{Document, Problem};
use gloo::file::File;
use study::{Content, GameId, Maker, PlayLink};
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::FormProps;
use super::desk::Action;
use crate::browser::files;
use crate::browser::route::Route;
use crate::journey::{carrying, play_link};
use crate::parts::{Fold, Notice, OpenFile, ShareLink, Tone};

pub fn bench(game: GameId) -> Route {
    Route::to(&format!("bench/{}", game.key()))
}

fn starts(game: GameId) -> &'static [(&'static str, &'static str)] {
    match game {
        GameId::Dungeon => &[
            ("untuned", "Untuned"),
            ("scripted", "Scripted"),
            ("tuned", "Tuned"),
            ("table1", "The paper's"),
        ],
        GameId::Defense => {
            &[("scripted", "Scripted"), ("tuned", "Evolved"), ("endless-scripted", "Endless")]
        }
    }
}

fn opened(source: &str, found: Result<(Content, Maker), Problem>) -> Action {
    match found {
        Ok((content, maker)) => Action::open(source, &content, maker),
        Err(problem) => Action::Refuse(Problem::at(source, problem.to_string())),
    }
}

fn shipped(game: GameId, key: &str) -> Action {
    opened(&format!("“{key}”"), PlayLink::Shipped(key.to_owned()).open(game))
}

/// Opens what the parameters of a link to the bench or to the game hold, if anything.
pub fn linked(game: GameId, get: impl Fn(&str) -> Option<String>) -> Option<Action> {
    Some(match PlayLink::from_query(get)? {
        PlayLink::Shipped(key) => shipped(game, &key),
        carried => opened("the link", carried.open(game)),
    })
}

fn pasted(game: GameId, link: &str) -> Action {
    opened("the link", PlayLink::read(game, link))
}

async fn read(game: GameId, file: &File) -> Result<Content, Problem> {
    Ok(match game {
        GameId::Dungeon => Content::Dungeon(files::read(file, Dungeon::from_toml).await?.into()),
        GameId::Defense => Content::Defense(files::read(file, Defense::from_toml).await?.into()),
    })
}

fn save(content: &Content) {
    let text = match content {
        Content::Dungeon(dungeon) => dungeon.to_toml(),
        Content::Defense(defense) => defense.to_toml(),
    };
    files::download(&files::file_name(content.name(), "toml"), "application/toml", &text);
}

#[component]
pub(super) fn Transfer(props: &FormProps) -> Html {
    let (form, game) = (&props.form, props.form.desk.game);
    html! {
        <section class="card bench-transfer" aria-label="Name, files and links">
            if let Some(refusal) = &form.desk.refusal {
                <Notice tone={Tone::Error}>{format!("Could not open {refusal}. Nothing was changed.")}</Notice>
            }
            {form.at("name").text("Title")}
            <Fold label="Open, save or share">
                <div class="columns">
                    <Ways form={form.clone()} />
                    <div class="stack">
                        <div class="row" role="group" aria-label="Start from">
                            <span class="note">{"Start from"}</span>
                            for (key, name) in starts(game).iter().copied() {
                                <button type="button" onclick={form.act.reform(move |_: MouseEvent| shipped(game, key))}>
                                    {name}
                                </button>
                            }
                        </div>
                        <Paste form={form.clone()} />
                        <p class="note">{"Your work stays in this browser. Undo brings it back after you open another."}</p>
                    </div>
                </div>
            </Fold>
        </section>
    }
}

#[component]
fn Ways(props: &FormProps) -> Html {
    let (desk, act) = (&props.form.desk, props.form.act.clone());
    let (game, content) = (desk.game, desk.content.clone().ok());
    let on_open = Callback::from(move |chosen: Vec<File>| {
        let act = act.clone();
        spawn_local(async move {
            let found = read(game, &chosen[0]).await.map(|content| (content, Maker::Unknown));
            act.emit(opened(&chosen[0].name(), found));
        });
    });
    let saved = content.clone();
    html! {
        <div class="stack">
            <div class="row">
                <button type="button" disabled={content.is_none()} onclick={move |_| saved.iter().for_each(save)}>
                    {"Save as a file"}
                </button>
                <OpenFile label="Open a file" accept=".toml" {on_open} />
            </div>
            if let Some(content) = &content {
                <ShareLink label="A link to play it" link={play_link(content, desk.maker()).link()} />
                <ShareLink label="A link to edit it" link={carrying(bench(game), content, desk.maker()).link()} />
            }
        </div>
    }
}

#[component]
fn Paste(props: &FormProps) -> Html {
    let (input, game) = (use_node_ref(), props.form.desk.game);
    let field = input.clone();
    let onsubmit = props.form.act.reform(move |event: SubmitEvent| {
        event.prevent_default();
        pasted(game, field.cast::<HtmlInputElement>().map(|f| f.value()).unwrap_or_default().trim())
    });
    html! {
        <form class="share" {onsubmit}>
            <label class="field"><span>{"Paste a link"}</span><input ref={input} type="text" /></label>
            <button type="submit">{"Open the link"}</button>
        </form>
    }
}
