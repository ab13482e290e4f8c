//! A recorded run that can be opened at any action, and the viewer for it.

use std::sync::Arc;

use dungeon::{Action, Dungeon, Run};
use game::{Game, Recorder, Replay};
use yew::prelude::*;

use super::moment::{Moment, wielded};
use super::scene::Scene;
use crate::parts::{Notice, Tone};
use crate::stage::Scrubber;

pub struct Reel {
    start: Run,
    pub actions: Vec<Action>,
}

impl Reel {
    pub fn of(recorder: &Recorder<Run>) -> Self {
        let replay = recorder.replay();
        Self {
            start: Run::start(recorder.game().dungeon().clone(), replay.seed),
            actions: replay.actions::<Run>().expect("they were just recorded"),
        }
    }

    /// The moments after each action from the one at index `first` on.
    pub fn moments(&self, first: usize) -> impl Iterator<Item = Moment> {
        let mut last = self.still(first);
        self.actions[first..].iter().map(move |&action| {
            let (mut run, mut events) = (last.run.clone(), Vec::new());
            run.act(&action, &mut events).expect("the replay was checked");
            let next = last.then(action, run, &events);
            last = Moment::still(next.run.clone(), next.number, next.weapon);
            next
        })
    }

    /// The moment after `number` actions.
    pub fn moment(&self, number: usize) -> Moment {
        let played = number.checked_sub(1).and_then(|first| self.moments(first).next());
        played.unwrap_or_else(|| self.still(0))
    }

    fn still(&self, number: usize) -> Moment {
        let (mut run, mut weapon) = (self.start.clone(), None);
        for action in &self.actions[..number] {
            run.act(action, &mut ()).expect("the replay was checked");
            weapon = wielded(*action).or(weapon);
        }
        Moment::still(run, number, weapon)
    }
}

#[derive(Properties, PartialEq)]
pub struct DungeonReplayProps {
    pub dungeon: Arc<Dungeon>,
    pub replay: Replay,
}

/// Shows a recorded run, finished or not, as wide as its parent.
#[component]
pub fn DungeonReplay(props: &DungeonReplayProps) -> Html {
    let source = (props.dungeon.clone(), props.replay.clone());
    let reel = use_memo(source, |(dungeon, replay)| {
        Recorder::resume(dungeon.clone(), replay, &mut ()).map(|recorder| Reel::of(&recorder))
    });
    let turn = use_state(|| 0);
    let reel = match &*reel {
        Ok(reel) => reel,
        Err(problem) => {
            let message = format!("This run cannot be shown: {problem}");
            return html! { <Notice tone={Tone::Error}>{message}</Notice> };
        }
    };
    // The first action is the choice of weapon, which is not a turn.
    let end = reel.actions.len().saturating_sub(1);
    let position = end.min(*turn);
    let moment = std::rc::Rc::new(reel.moment(reel.actions.len().min(position + 1)));
    html! {
        <div class="dg-replay">
            <Scene moment={&moment} />
            <Scrubber {position} {end} label={format!("Turn {position} of {end}")}
                dwell={moment.milliseconds() + 500} on_seek={move |position| turn.set(position)} />
            <p class="note" role="status">{&moment.story}</p>
        </div>
    }
}
