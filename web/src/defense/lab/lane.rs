//! One lane: the champion's wave for it, running on a small board.

use std::rc::Rc;

use defense::{
    Battle, Champion, Goal, Lane, Layout, Map, Rehearsal, Rules, Situation, Ticks, Wave,
};
use web_sys::Element;
use yew::prelude::*;

use crate::chart::{decimal, plural};
use crate::defense::art::{Clock, Marks, View, use_board};
use crate::defense::tally;
use crate::lab::use_deferred;

/// The luck of every wave on show.
const SEED: u64 = 0;
const SPEED: f64 = 4.0;
/// Milliseconds that a wave is left to run before a newer champion's takes its place.
const LEAST_SHOWING: u32 = 2_000;
/// The moment that a still picture shows.
const STILL: Ticks = Ticks::from_seconds(7);

#[derive(PartialEq)]
pub struct Stage {
    /// Its place among the lanes, which take the curve's aims in turn.
    pub index: u32,
    pub lane: Lane,
    pub map: Map,
    pub look: usize,
    pub rules: Rc<Rules>,
    pub layout: Layout,
}

#[derive(Properties, PartialEq)]
pub struct LaneProps {
    pub stage: Rc<Stage>,
    pub champion: Rc<Champion>,
    /// While champions come and go, their waves are shown without trials, as training sees them.
    pub training: bool,
    pub moving: bool,
    /// Hears the lane's place, and how many of each unit are sent on it.
    pub on_wave: Callback<(u32, [u32; 6])>,
}

/// A wave, and how it goes, in words.
struct Sent {
    wave: Wave,
    reached: String,
    lives: String,
}

fn send((stage, champion, training): &(Rc<Stage>, Rc<Champion>, bool)) -> Sent {
    let situation = Situation::new(&stage.rules, &stage.layout, stage.lane.budget);
    let (situation, goal) =
        (Situation { wave: stage.index, ..situation }, champion.goal(stage.index));
    let wave = match goal.filter(|_| *training) {
        Some(goal) => goal.recipe(champion.propose(goal.senses(&situation))).wave(&situation),
        None => champion.choose(&situation).0,
    };
    let result = Battle::default().run(&stage.rules, &stage.layout, &wave, SEED);
    let reached = decimal(100.0 * result.completion(), 0);
    let reached = match goal {
        None => format!("Fitness {reached}"),
        Some(Goal::Aim(aim)) => format!("{reached}%, aim {}", decimal(100.0 * aim.value(), 0)),
        Some(Goal::Lives) => format!("Path {reached}%"),
    };
    Sent { wave, reached, lives: plural(result.leaked as usize, "life", "lives") }
}

/// The wave on a board.
#[derive(Default)]
struct Showing {
    wave: Option<Wave>,
    rehearsal: Rehearsal,
    clock: Clock,
    frames: u32,
}

fn is_in_view(element: &Element) -> bool {
    let place = element.get_bounding_client_rect();
    place.bottom() > 0.0 && place.top() < f64::from(gloo::utils::document_element().client_height())
}

#[component]
pub fn LaneView(props: &LaneProps) -> Html {
    let (stage, moving) = (props.stage.clone(), props.moving);
    let wait = if props.training { LEAST_SHOWING } else { 0 };
    let sent = use_deferred((stage.clone(), props.champion.clone(), props.training), wait, send);
    let units = sent.as_ref().map_or([0; 6], |sent| sent.wave.counts());
    let on_wave = props.on_wave.clone();
    use_effect_with((stage.index, units), move |&wave| on_wave.emit(wave));

    let (showing, node, latest) = (use_mut_ref(Showing::default), use_node_ref(), sent.clone());
    let (item, turns) = (node.clone(), if props.training { 3 } else { 1 });
    let live = use_board(Box::new(move |board, seconds| {
        let Stage { index, map, look, rules, layout, .. } = &*stage;
        let showing = &mut *showing.borrow_mut();
        let Some(Sent { wave, .. }) = latest.as_deref() else { return };
        // Scenery is slow to paint, so the lanes begin one by one. While the workers need the
        // processor, they take turns at the frames.
        showing.frames += 1;
        if showing.frames <= 2 * index || showing.frames % turns != index % turns {
            return;
        }
        // Out of view, each wave is drawn once, as a still picture.
        let is_seen = item.cast().is_some_and(|item| is_in_view(&item));
        let (is_new, moving) = (showing.wave.as_ref() != Some(wave), moving && is_seen);
        if !is_new && !is_seen && board.is_whole() {
            return;
        }
        if is_new || (moving && showing.rehearsal.is_over()) {
            (showing.wave, showing.clock) = (Some(wave.clone()), Clock::default());
            showing.rehearsal = Rehearsal::start(layout, wave, SEED);
            showing.rehearsal.advance(rules, layout, if moving { Ticks(0) } else { STILL });
            board.reset();
        }
        let ticks =
            showing.clock.advance(if moving { SPEED * seconds * f64::from(turns) } else { 0.0 });
        let events = showing.rehearsal.advance(rules, layout, ticks);
        let units = showing.rehearsal.units(rules, layout);
        let view = View { map, look: *look, rules, layout, units };
        board.show(&view, &events);
        board.draw(&view, showing.clock.between(), Marks::default());
    }));
    let lane = &props.stage.lane;
    let [reached, lives] = sent.as_ref().map_or(["…", ""], |sent| [&*sent.reached, &*sent.lives]);
    html! {
        <li ref={node}>
            <div ref={live.node.clone()} class="defense-board" aria-hidden="true" />
            <p><b>{&lane.name}</b><span>{lane.budget}<abbr title="points">{" pts"}</abbr></span></p>
            {tally::units(units)}
            <p><span>{reached}</span><span>{lives}</span></p>
        </li>
    }
}
