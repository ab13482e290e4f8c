//! Keeps work that follows a fast-changing input out of the task that draws the page.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// What `work` last made of the input. It runs in a task of its own, `wait` milliseconds after a
/// change, on the input as it is by then.
#[hook]
pub fn use_deferred<I, O>(input: I, wait: u32, work: fn(&I) -> O) -> Option<Rc<O>>
where
    I: Clone + PartialEq + 'static,
    O: 'static,
{
    let output = use_state(|| None);
    let (next, timer) = (use_mut_ref(|| None), use_mut_ref(|| None));
    let show = output.setter();
    use_effect_with((input, wait), move |(input, wait)| {
        let is_waiting = next.replace(Some(input.clone())).is_some();
        if !is_waiting || *wait == 0 {
            let due = move || show.set(next.take().map(|input| Rc::new(work(&input))));
            timer.replace(Some(Timeout::new(*wait, due)));
        }
    });
    (*output).clone()
}
