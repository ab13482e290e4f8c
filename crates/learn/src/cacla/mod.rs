//! The Continuous Actor Critic Learning Automaton of van Hasselt and Wiering (2007), with linear
//! function approximators.
//!
//! An [`Actor`] proposes an action with Gaussian noise. A [`Critic`] says whether things then went
//! better than it expected. Only if they did, the actor moves towards that action, once for each
//! standard deviation of the surprise. The caller owns the loop and chooses the features.
//!
//! ```
//! use game::Stream;
//! use learn::cacla::{Actor, Critic};
//!
//! // The best action is −2 × the state.
//! let (mut actor, mut critic) = (Actor::new(1, 1), Critic::new(1, 0.05, 0.0, 0.01));
//! let (mut stream, mut action) = (Stream::new(1, "example"), [0.0]);
//! for _ in 0..5_000 {
//!     let state = [2.0 * stream.unit() - 1.0];
//!     actor.explore(&state, 0.3, &mut stream, &mut action);
//!     let reward = -(action[0] + 2.0 * state[0]).abs();
//!     let lesson = critic.learn(&[state[0].abs()], reward, &[0.0])?;
//!     actor.imitate(&state, &action, 0.02, lesson.repeats);
//! }
//! assert!((actor.weight(0, 0) + 2.0).abs() < 0.1);
//! # Ok::<(), learn::cacla::Diverged>(())
//! ```

mod actor;
mod critic;
mod linear;

pub use actor::Actor;
pub use critic::{Critic, Diverged, Lesson};

/// The share of σ that is left after `step` steps of a linear decay to `floor` over `steps`.
pub fn decay(step: u64, steps: u64, floor: f64) -> f64 {
    1.0 - (1.0 - floor) * step.min(steps) as f64 / steps as f64
}
