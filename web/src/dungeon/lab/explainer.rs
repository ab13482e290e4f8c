use yew::prelude::*;

use crate::lab::HowItWorks;

const STEPS: &[(&str, &str)] = &[
    ("Act.", "The actor looks at each monster and nudges its six stats, with some random noise."),
    (
        "Play.",
        "A simulated player goes through the dungeon once. The nearer its deaths come to the targets, \
        the higher the reward.",
    ),
    (
        "Judge.",
        "The critic compares that with what it expected. The difference is the TD error, δ.",
    ),
    (
        "Learn.",
        "If δ is above zero, the actor moves towards what it just did. If not, it changes nothing.",
    ),
];

#[component]
pub fn Explainer() -> Html {
    html! {
        <HowItWorks svg={include_str!("loop.svg")} steps={STEPS}>
            <p>{"A dungeon that looks right is checked by 100 plays. Rooms that stay wrong are started afresh."}</p>
            <p class="note">
                {"The method is CACLA, by van Hasselt and Wiering. Liu and Chen used it on a dungeon in \
                  “Learning Game Design”. Playtune's equations differ from theirs in rewarding each room \
                  apart and telling the actor how far each room is off."}
            </p>
        </HowItWorks>
    }
}
