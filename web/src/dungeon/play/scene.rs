//! The room, the hero and the monsters, drawn from a moment of the run.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::actors::{self, View};
use super::moment::{Cue, Moment};
use super::{effects, map};
use crate::browser::prefers_reduced_motion;
use crate::dungeon::art;

/// More monsters than this stand in a grid.
pub const IN_A_ROW: usize = 4;

#[derive(Properties, PartialEq)]
pub struct SceneProps {
    pub moment: Rc<Moment>,
    #[prop_or_default]
    pub target: Option<usize>,
    /// Called with the monster that was pressed. Without it the scene is only for watching.
    #[prop_or_default]
    pub on_pick: Option<Callback<usize>>,
    /// Laid over the scene once it has come to rest.
    #[prop_or_default]
    pub children: Html,
}

/// The index of the beat that is playing, or the number of beats once all have played, and a way
/// to skip to that. A new moment starts at once, whatever was playing.
#[hook]
fn use_beat(moment: &Moment) -> (usize, Callback<()>) {
    let (number, end) = (moment.number, moment.beats.len());
    let (playing, redraw) = (use_mut_ref(|| (number, end)), use_force_update());
    if playing.borrow().0 != number {
        playing.replace((number, if prefers_reduced_motion() { end } else { 0 }));
    }
    let beat = playing.borrow().1.min(end);
    let go = Callback::from(move |beat| {
        if playing.borrow().0 == number {
            playing.replace((number, beat));
            redraw.force_update();
        }
    });
    let (wait, next) = (moment.beats.get(beat).map(|beat| beat.cue.milliseconds()), go.clone());
    use_effect_with((number, beat), move |_| {
        let timer = wait.map(|wait| Timeout::new(wait, move || next.emit(beat + 1)));
        move || drop(timer)
    });
    (beat, go.reform(move |()| end))
}

#[component]
pub fn Scene(props: &SceneProps) -> Html {
    let moment = &*props.moment;
    let (beat, skip) = use_beat(moment);
    let horde = use_node_ref();
    use_effect_with((props.target, horde.clone()), |(_, horde)| reveal_target(horde));

    let playing = moment.beats.get(beat);
    let tableau = playing.map_or(&moment.rest, |beat| &beat.tableau);
    let shown = &moment.beats[..moment.beats.len().min(beat + 1)];
    let played =
        if shown.iter().all(|beat| beat.tableau.room == tableau.room) { shown } else { &[] };
    let view = View { moment, tableau, cue: playing.map(|beat| &beat.cue), played };
    let dungeon = moment.run.dungeon();
    let room = &dungeon.rooms[tableau.room];
    let monsters = room.monsters.len();
    let mood = match view.cue {
        Some(Cue::Die) => Some("mourns"),
        Some(Cue::Attack(attacks)) if attacks.iter().any(|(_, a)| a.special) => Some("quakes"),
        _ => None,
    };
    // While a cleared room lingers, the target is already in the next one.
    let target = props.target.filter(|_| tableau.room == moment.rest.room);
    html! {
        <div class={classes!("dg-scene", mood)} onclick={skip.reform(drop)}>
            <>
                <div key={tableau.room} class={classes!("dg-room", (monsters > IN_A_ROW).then_some("crowded"))}
                    style={format!("--monsters:{monsters}")}>
                    {art::backdrop(&art::leader(room).name, tableau.room)}
                    {actors::hero(&view)}
                    <div ref={horde} class="dg-horde" role="group" aria-label="Monsters"
                        tabindex={(props.on_pick.is_none() && monsters > IN_A_ROW).then_some("0")}>
                        for index in 0..monsters {
                            {actors::monster(&view, index, target == Some(index), props.on_pick.as_ref())}
                        }
                    </div>
                    {view.effects(&effects::over_scene)}
                </div>
            </>
            {map::heading(&moment.run, tableau)}
            if playing.is_none() { {props.children.clone()} }
        </div>
    }
}

/// Scrolls a crowd, and nothing around it, so that the target is in sight.
fn reveal_target(horde: &NodeRef) {
    let Some(horde) = horde.cast::<web_sys::Element>() else { return };
    let Ok(Some(target)) = horde.query_selector(".aimed") else { return };
    let (outer, inner) = (horde.get_bounding_client_rect(), target.get_bounding_client_rect());
    let beyond = (inner.top() - outer.top()).min(0.0) + (inner.bottom() - outer.bottom()).max(0.0);
    horde.scroll_by_with_x_and_y(0.0, beyond);
}
