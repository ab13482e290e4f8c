use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use crate::Problem;

/// Takes a simulator's events. `()` drops them at no cost; a `Vec` keeps them.
pub trait Sink<E> {
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for () {
    #[inline]
    fn emit(&mut self, _: E) {}
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// A game in progress. Content, seed and actions decide all of it, on every platform.
pub trait Game: Clone {
    /// The name that replays carry.
    const NAME: &'static str;
    /// The version of the rules. It goes up when the same replay would play out differently.
    const RULES: u32;

    type Content;
    /// Written in replays as one word without spaces.
    type Action: Clone + Display + FromStr;
    type Event;
    /// What is measured of a run, finished or not.
    type Outcome;

    /// Begins a run on content that has passed its check.
    fn start(content: Arc<Self::Content>, seed: u64) -> Self;

    /// Carries out an action. One that is refused changes nothing and emits nothing.
    fn act(
        &mut self,
        action: &Self::Action,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Problem>;

    fn is_over(&self) -> bool;

    fn outcome(&self) -> Self::Outcome;

    /// A digest of the state, to tell where two runs part.
    fn checksum(&self) -> u32;

    /// One action that does the same as `first` and then `second`, such as one long wait for two
    /// short ones. It keeps replays short.
    fn merge(_first: &Self::Action, _second: &Self::Action) -> Option<Self::Action> {
        None
    }
}
