use study::Maker;
use yew::prelude::*;

use crate::chart::Hue;

impl From<Maker> for Hue {
    fn from(maker: Maker) -> Self {
        match maker {
            Maker::Agent => Self::Agent,
            Maker::Script => Self::Scripted,
            Maker::Unknown => Self::Extra,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct MakerTagProps {
    pub maker: Maker,
}

/// Says where content got its difficulty from, if that is known.
#[component]
pub fn MakerTag(props: &MakerTagProps) -> Html {
    let text = match props.maker {
        Maker::Agent => "By an agent",
        Maker::Script => "Scripted",
        Maker::Unknown => return Html::default(),
    };
    html! { <span class={classes!("tag", Hue::from(props.maker).class())}>{text}</span> }
}
