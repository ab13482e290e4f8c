//! Units and towers as small inline pictures.

use defense::{TowerKind, UnitKind};
use yew::prelude::*;

use super::drawing::markup;
use super::turrets::{Parts, RESTING};

fn picture(view_box: &str, body: &str) -> Html {
    let svg = format!(
        r#"<svg viewBox="{view_box}" stroke-linecap="round" stroke-linejoin="round">{body}</svg>"#
    );
    html! {
        <span class="art defense-figure" aria-hidden="true">{Html::from_html_unchecked(svg.into())}</span>
    }
}

#[derive(Properties, PartialEq)]
struct FigureProps {
    name: &'static str,
}

/// A component, so that its drawing is not read again whenever something around it changes.
#[component]
fn Figure(props: &FigureProps) -> Html {
    picture("-50 -52 100 100", &markup(props.name))
}

/// Any one drawing, such as `heart` or `keep`.
pub fn figure(name: &'static str) -> Html {
    html! { <Figure {name} /> }
}

#[derive(Properties, PartialEq)]
pub struct UnitFigureProps {
    pub kind: UnitKind,
}

/// Decorative, and as large as `--figure` says.
#[component]
pub fn UnitFigure(props: &UnitFigureProps) -> Html {
    picture("-48 -58 96 96", &markup(props.kind.key()))
}

#[derive(Properties, PartialEq)]
pub struct TowerFigureProps {
    pub kind: TowerKind,
    #[prop_or_default]
    pub upgraded: bool,
}

/// Decorative, and as large as `--figure` says.
#[component]
pub fn TowerFigure(props: &TowerFigureProps) -> Html {
    let parts = Parts::of(props.kind, props.upgraded);
    let [plinth, body, head] = [parts.plinth, parts.body, parts.head].map(|name| name.map(markup));
    let (lift, degrees) = ((parts.height * 100.0) as i32, RESTING.to_degrees() as i32);
    let turn = format!(r#"<g transform="translate(0 -{lift}) rotate({degrees})">"#);
    let layers = [plinth, body, Some(turn), head, Some("</g>".to_owned())];
    picture("-50 -56 100 100", &layers.into_iter().flatten().collect::<String>())
}
