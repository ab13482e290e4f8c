//! The way from a lab, or from a study's results, into a new study.

use defense::{Champion, Defense, Shipped};
use game::Version;
use gloo::timers::callback::Timeout;
use study::{ArmPlan, Content, GameId, Maker, Plan, PlayLink, Protocol, Study};
use yew::prelude::*;

use super::draft::Draft;
use super::templates::Template;
use crate::browser::route::Route;
use crate::browser::storage;
use crate::journey::carrying;

/// How long content must stay the same before it counts as what a lab made.
const SETTLED_MS: u32 = 300;

fn place(game: GameId) -> String {
    format!("lab/{}/made", game.key())
}

/// The shipped levels, with their waves chosen by this champion.
pub fn against(champion: Champion) -> Content {
    let director = champion.into();
    Defense { director, ..Shipped::Tuned.defense() }.into()
}

/// Drafts a study like `last` that sets `retuned` against the arm that it was made from.
pub fn follow_up(last: &Study, arm: usize, retuned: &Content) -> Route {
    let before = &last.arms[arm];
    let title = format!("{:.100}, retuned", last.protocol.title.trim_end_matches(", retuned"));
    Draft::start(Plan {
        version: Version,
        game: last.game(),
        form: None,
        // A completion code and its link belong to one study.
        protocol: Protocol { title, recruiter: Default::default(), ..last.protocol.clone() },
        arms: vec![
            ArmPlan::holding("as before".to_owned(), true, &before.content, before.maker),
            ArmPlan::holding("retuned".to_owned(), false, retuned, Maker::Agent),
        ],
        questionnaire: Some(last.questionnaire.clone()),
    })
}

/// What a game's lab last made in this browser.
pub(super) fn latest(game: GameId) -> Option<Content> {
    Content::from_link(game, &storage::load_text(&place(game))?).ok()
}

#[derive(Properties, PartialEq)]
pub struct UseInStudyProps {
    pub content: Content,
    /// Whether it came of training in this browser, and so is offered in the study editor.
    #[prop_or(true)]
    pub made_here: bool,
    #[prop_or(Maker::Agent)]
    pub maker: Maker,
}

/// Starts a study of what a lab made.
#[component]
pub fn UseInStudy(props: &UseInStudyProps) -> Html {
    use_effect_with((props.content.clone(), props.made_here), |(content, made_here)| {
        let content = content.clone();
        let keep = move || _ = storage::save_text(&place(content.game()), &content.to_link());
        let timer = made_here.then(|| Timeout::new(SETTLED_MS, keep));
        move || drop(timer)
    });
    let (content, maker) = (props.content.clone(), props.maker);
    let onclick = move |_| {
        let route = Route::to(&format!("studies/new/{}", content.game().key()));
        carrying(route, &content, maker).go();
    };
    html! { <button type="button" {onclick}>{"Use in a study"}</button> }
}

#[derive(Properties, PartialEq)]
pub(super) struct FromLabProps {
    pub game: GameId,
    pub route: Route,
}

/// Makes a draft that sets the content in the address against the scripted game.
#[component]
pub(super) fn FromLab(props: &FromLabProps) -> Html {
    use_effect_with((props.game, props.route.clone()), |(game, route)| {
        let link = PlayLink::from_query(|name| route.get(name));
        let mut plan = Template::of(*game).plan();
        let arm = plan.arms.iter_mut().find(|arm| !arm.control);
        if let (Some(PlayLink::Carried(link, maker)), Some(arm)) = (link, arm) {
            (arm.content, arm.maker) = (format!("link={link}"), Some(maker));
            if maker != Maker::Agent {
                arm.name = "designed".to_owned();
            }
        }
        Draft::start(plan).redirect();
    });
    Html::default()
}
