//! The guided start, and the field guide behind Help.

use defense::{Action, Rules, TowerKind, UnitKind};
use yew::prelude::*;

use super::cards::{tower_card, unit_card};
use super::table::{Command, Focus};
use crate::parts::Dialog;
use crate::stage::Lesson;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Pick a tower.",
        text: "Robots will march from the cave to your castle. Each one that arrives costs a life.",
        spotlight: "teach-shop",
    },
    Lesson {
        title: "Place it by a bend in the road.",
        text: "The circle shows its range. On a touch screen, tap again to build.",
        spotlight: "teach-board",
    },
    Lesson {
        title: "Spend the rest, then send the wave.",
        text: "You can build, pause and speed up while it runs.",
        spotlight: "teach-send",
    },
    Lesson {
        title: "Select one of your towers",
        text: "to upgrade or sell it. Each wave pays more credits.",
        spotlight: "teach-board",
    },
];

/// The lesson that the player has just shown they know.
pub fn lesson_done(command: Command, focus: Focus, action: Option<Action>) -> Option<usize> {
    match (command, focus, action) {
        (.., Some(Action::Build(..))) => Some(1),
        (.., Some(Action::Launch)) => Some(2),
        (Command::Toggle(_), Focus::Hand(_), _) => Some(0),
        (Command::Press(_) | Command::Point(_), Focus::Built(_), _) => Some(3),
        _ => None,
    }
}

pub fn field_guide(rules: &Rules, on_close: &Callback<()>, on_tour: Callback<()>) -> Html {
    html! {
        <Dialog title="Field guide" class="defense-guide" on_close={on_close.clone()}>
            <div class="row">
                <button type="button" class="primary" onclick={on_close.reform(drop)}>{"Back to the game"}</button>
                <button type="button" onclick={on_tour.reform(drop)}>{"Show me how"}</button>
            </div>
            <p class="note">
                {"Towers aim at the unit nearest your castle. A blue bar is a shield: it takes damage first, \
                  and grows back when left alone. A wave's strength is what its units are worth together. \
                  Ranges are in cells."}
            </p>
            <div class="columns">
                <section>
                    <h3>{"Towers"}</h3>
                    for kind in TowerKind::ALL { {tower_card(rules, kind, Html::default())} }
                </section>
                <section>
                    <h3>{"Units"}</h3>
                    for kind in UnitKind::ALL {
                        {unit_card(rules, kind, html! {
                            <span class="tag">{format!("worth {}", rules.units[kind].points)}</span>
                        })}
                    }
                </section>
            </div>
            <h3>{"Keys"}</h3>
            <p class="note">
                {"Arrows move the cursor. 1 to 6 pick a tower, Enter builds it and Escape puts it down. \
                  U upgrades, S sells, N sends the next wave, F changes the speed and P pauses. On a \
                  pause, a screen reader says what is on the road."}
            </p>
        </Dialog>
    }
}
