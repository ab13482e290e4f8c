use yew::prelude::*;

use super::px;

/// What a colour means. Each means the same on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Agent,
    Scripted,
    You,
    Simulated,
    Paper,
    Target,
    Extra,
}

impl Hue {
    /// The class that sets `--hue`.
    pub fn class(self) -> &'static str {
        match self {
            Self::Agent => "hue-agent",
            Self::Scripted => "hue-scripted",
            Self::You => "hue-you",
            Self::Simulated => "hue-simulated",
            Self::Paper => "hue-paper",
            Self::Target => "hue-target",
            Self::Extra => "hue-extra",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Circle,
    Square,
    Diamond,
    Triangle,
    Cross,
    /// An upright bar, for targets.
    Tick,
    /// A pale disc, for spreads.
    Cloud,
    Line,
    Thick,
    /// Dashes and dots in turn.
    Chain,
    Dashed,
    Dotted,
}

/// How a series is drawn. No two in a chart share a shape, so colour is never the only signal.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub name: AttrValue,
    pub hue: Hue,
    pub shape: Shape,
}

impl Mark {
    pub fn new(name: impl Into<AttrValue>, hue: Hue, shape: Shape) -> Self {
        Self { name: name.into(), hue, shape }
    }

    pub fn class(&self) -> Classes {
        let style = match self.shape {
            Shape::Circle | Shape::Square | Shape::Diamond | Shape::Triangle => "solid",
            Shape::Cross | Shape::Tick | Shape::Line => "line",
            Shape::Cloud => "cloud",
            Shape::Thick => "line thick",
            Shape::Chain => "line chain",
            Shape::Dashed => "line dashed",
            Shape::Dotted => "line dotted",
        };
        classes!("mark", style, self.hue.class())
    }

    pub fn at(&self, x: f64, y: f64) -> Html {
        let outline = match self.shape {
            Shape::Circle => "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
            Shape::Cloud => "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
            Shape::Square => "m-5-5h10v10h-10z",
            Shape::Diamond => "m0-7l7 7-7 7-7-7z",
            Shape::Triangle => "m0-7l7 12h-14z",
            Shape::Cross => "m-4.5-4.5l9 9m0-9l-9 9",
            Shape::Tick => "m0-13v26",
            Shape::Line | Shape::Thick | Shape::Chain | Shape::Dashed | Shape::Dotted => {
                "m-10 0h20"
            }
        };
        html! { <path class={self.class()} d={format!("M{} {}{outline}", px(x), px(y))} /> }
    }
}
