//! How each tuner works.

use yew::prelude::*;

use crate::lab::HowItWorks;

const CACLA: &[(&str, &str)] = &[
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

const SEARCH: &[(&str, &str)] = &[
    (
        "Bracket.",
        "Take the first room. Scale its attacks until one try is too easy and another too hard.",
    ),
    (
        "Halve.",
        "Try halfway between them, and keep the half that holds the target. Then take the next room.",
    ),
    (
        "Step back.",
        "If a room still misses, change an earlier room's drops, so that other heroes walk in.",
    ),
    ("Check.", "Play the whole dungeon with fresh luck. If it is not near enough, go round again."),
];

pub fn cacla() -> Html {
    html! {
        <HowItWorks learner="CACLA" svg={include_str!("loop.svg")} steps={CACLA}
            idea="Nobody tells the agent how to tune. It tries changes at random, and does more of whatever \
                  turned out better than it expected."
            watch="The reward climbs towards zero as the dots close on their bars. Exploration shrinks so \
                   that the agent can settle, and jumps back when rooms that stay wrong start afresh."
            credit="CACLA is the Continuous Actor Critic Learning Automaton of van Hasselt and Wiering. Liu \
                    and Chen used it on a dungeon in “Learning Game Design”. Playtune's equations differ from \
                    theirs in rewarding each room apart and telling the actor how far each room is off." />
    }
}

pub fn search() -> Html {
    html! {
        <HowItWorks learner="the search" svg={include_str!("rooms.svg")} steps={SEARCH}
            idea="The search learns nothing. It is told two things: harder blows mean more deaths, and a \
                  room depends only on its monsters and on the hero who walks in."
            watch="Move one target, and see which monsters change: the rooms before it are usually left \
                   alone. Every try meets the same luck, so a difference comes from the stats."
            credit="The halving is bisection. Of the rooms that meet a target, the search prefers small \
                    changes, and special attacks that really come." />
    }
}
