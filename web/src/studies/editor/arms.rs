//! What is played: the game, the arms and the design.

use std::rc::Rc;
use std::sync::Arc;

use game::{Document, Problem};
use gloo::file::File;
use study::{ArmPlan, Content, Design, GameId, Maker, Study};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::fields::{Fields, Label, section};
use crate::browser::files;
use crate::parts::{Choice, Notice, OpenFile, Tone};
use crate::studies::{game_name, labs};
use crate::take::links;

const MOST_ARMS: usize = 8;
const MAKERS: [(Maker, &str); 3] =
    [(Maker::Agent, "A learning agent"), (Maker::Script, "A script"), (Maker::Unknown, "Neither")];

/// Content that can be chosen from the list.
#[derive(PartialEq)]
struct Offer {
    label: String,
    content: String,
    maker: Option<Maker>,
}

fn offers(game: GameId) -> Vec<Offer> {
    let keys = match game {
        GameId::Dungeon => dungeon::Shipped::ALL.map(|shipped| shipped.key()).to_vec(),
        GameId::Defense => defense::Shipped::ALL.map(|shipped| shipped.key()).to_vec(),
    };
    let shipped = keys.into_iter().filter_map(|key| {
        let label = game.shipped(key)?.0.name().to_owned();
        Some(Offer { label, content: key.to_owned(), maker: None })
    });
    let made = labs::latest(game).map(|content| {
        let ArmPlan { content, maker, .. } =
            ArmPlan::holding(String::new(), false, &content, Maker::Agent);
        Offer { label: "What the lab last made".to_owned(), content, maker }
    });
    let own =
        Offer { label: "A lab's link, or a file".to_owned(), content: String::new(), maker: None };
    shipped.chain(made).chain([own]).collect()
}

async fn read_content(game: GameId, file: &File) -> Result<Content, Problem> {
    Ok(match game {
        GameId::Dungeon => {
            Content::Dungeon(Arc::new(files::read(file, Document::from_toml).await?))
        }
        GameId::Defense if file.name().to_lowercase().ends_with(".json") => {
            labs::against(files::read(file, defense::Champion::from_json).await?)
        }
        GameId::Defense => {
            Content::Defense(Arc::new(files::read(file, Document::from_toml).await?))
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct ArmsProps {
    pub fields: Fields,
    /// What the draft would freeze into, if it has no faults.
    pub study: Option<Rc<Study>>,
}

#[component]
pub fn Arms(ArmsProps { fields, study }: &ArmsProps) -> Html {
    let draft = &fields.draft;
    let offers = use_memo(draft.game, |game| offers(*game));
    let within = draft.protocol.design == Design::Within;
    let games: Vec<AttrValue> = GameId::ALL.iter().map(|game| game_name(*game).into()).collect();
    let designs: Vec<AttrValue> = vec!["One arm (between)".into(), "Every arm (within)".into()];
    let add = fields.button("Add an arm", draft.arms.len() < MOST_ARMS, |draft| {
        let name = format!("arm {}", draft.arms.len() + 1);
        draft.arms.push(ArmPlan { name, control: false, content: "tuned".to_owned(), maker: None });
    });
    let minutes =
        Label("Time limit in minutes", "protocol.minutes", "For each arm played. Empty for none.");
    section(
        "What people play",
        html! {
            <>
                <Choice label="Game" options={games} selected={GameId::ALL.iter().position(|game| *game == draft.game)}
                    on_change={fields.edit(|draft, index: usize| draft.game = GameId::ALL[index])} />
                for index in 0..draft.arms.len() {
                    <Arm fields={fields.clone()} study={study.clone()} offers={offers.clone()} {index} />
                }
                <div class="row">{add}<span class="note">{"Participants never see the names of arms."}</span></div>
                <div>
                    <Choice label="Each person plays" options={designs} selected={usize::from(within)}
                        on_change={fields.edit(|draft, index: usize| {
                            draft.protocol.design = [Design::Between, Design::Within][index];
                        })} />
                    if within { <p class="note">{"The order is counterbalanced, with a survey after each arm."}</p> }
                </div>
                {fields.text(minutes, 1, &draft.minutes, |draft, text| draft.minutes = text)}
            </>
        },
    )
}

#[derive(Properties, PartialEq)]
struct ArmProps {
    fields: Fields,
    study: Option<Rc<Study>>,
    offers: Rc<Vec<Offer>>,
    index: usize,
}

#[component]
fn Arm(props: &ArmProps) -> Html {
    let (fields, index, game) = (&props.fields, props.index, props.fields.draft.game);
    let (arm, number) = (&fields.draft.arms[index], index + 1);
    let refusal = use_state(|| None::<String>);
    let (name_field, content_field) =
        (format!("arms[{number}].name"), format!("arms[{number}].content"));
    let own = props.offers.len() - 1;
    let chosen = props.offers.iter().position(|offer| offer.content == arm.content).unwrap_or(own);
    let choose = {
        let offers = props.offers.clone();
        let labels = offers.iter().map(|offer| offer.label.clone()).collect();
        let field = format!("arms[{number}].offer");
        fields.select(Label("Content", &field, ""), labels, Some(chosen), move |draft, chosen| {
            let arm = &mut draft.arms[index];
            (arm.content, arm.maker) = (offers[chosen].content.clone(), offers[chosen].maker);
        })
    };
    let load = {
        let refusal = refusal.setter();
        let hold = fields.edit(move |draft, content: Content| {
            if let Some(arm) = draft.arms.get_mut(index) {
                *arm = ArmPlan::holding(arm.name.clone(), arm.control, &content, Maker::Unknown);
            }
        });
        move |files: Vec<File>| {
            let (refusal, hold) = (refusal.clone(), hold.clone());
            spawn_local(async move {
                let read = read_content(game, &files[0]).await.map(|content| hold.emit(content));
                refusal.set(read.err().map(|problem| format!("{}: {problem}", files[0].name())));
            });
        }
    };
    let own_content = || {
        let resolved = arm.resolve(game).ok();
        let help = resolved.as_ref().map_or_else(
            || "Paste the link that a lab gives for playing what it made.".to_owned(),
            |arm| format!("This is “{}”.", arm.content.name()),
        );
        let maker =
            resolved.and_then(|arm| MAKERS.iter().position(|(maker, _)| *maker == arm.maker));
        let makers = MAKERS.map(|(_, name)| name.to_owned()).to_vec();
        let field = format!("arms[{number}].maker");
        let made_by = Label("Made by", &field, "The right answer when people guess who made it.");
        html! {
            <div class="columns">
                {fields.text(Label("Link", &content_field, &help), 1, &arm.content, move |draft, text| {
                    (draft.arms[index].content, draft.arms[index].maker) = (text, None);
                })}
                if maker.is_some() {
                    {fields.select(made_by, makers, maker, move |draft, chosen| {
                        draft.arms[index].maker = Some(MAKERS[chosen].0);
                    })}
                }
            </div>
        }
    };
    let make_control = fields.edit(move |draft, _: Event| {
        draft.arms.iter_mut().enumerate().for_each(|(other, arm)| arm.control = other == index);
    });
    let remove = fields.remove(format!("arm {number}"), move |draft| {
        let removed = draft.arms.remove(index);
        draft.arms[0].control |= removed.control;
    });
    // Within participants, the group with an arm's number is one that plays it first.
    let preview = props.study.as_ref().map(|study| links::preview(study, index as u32));
    html! {
        <fieldset class="studies-item">
            <legend>{format!("Arm {number}")}</legend>
            <div class="columns">
                {fields.text(Label("Name", &name_field, ""), 1, &arm.name, move |draft, text| {
                    draft.arms[index].name = text;
                })}
                {choose}
            </div>
            if chosen == own { {own_content()} }
            if let Some(refusal) = &*refusal { <Notice tone={Tone::Error}>{refusal}</Notice> }
            <div class="row">
                <label class="studies-tick">
                    <input type="radio" name="control" checked={arm.control} onchange={make_control} />
                    {"The control"}
                </label>
                if chosen == own { <OpenFile label="Load a content file" accept=".toml,.json" on_open={load} /> }
                if let Some(preview) = preview {
                    <a class="button" href={preview} target="_blank" aria-label={format!("Preview {}", arm.name)}>
                        {"Preview"}
                    </a>
                }
                if fields.draft.arms.len() > 2 { {remove} }
            </div>
        </fieldset>
    }
}
