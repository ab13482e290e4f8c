use learn::cacla::Diverged;

use super::Signals;
use super::arena::Arena;
use super::sample::Sample;

/// Something that proposes dungeons. The job around it checks them, keeps the best and stops.
pub(super) trait Agent {
    /// Changes the arena's dungeon, plays it into the empty `sample` and learns from that.
    fn step(&mut self, arena: &mut Arena, sample: &mut Sample) -> Result<Signals, Diverged>;

    /// Its guess at the score of the arena's dungeon.
    fn estimate(&self) -> f64;

    /// Hears how the arena's dungeon did in a check, and whether it is now the best.
    fn checked(&mut self, sample: &Sample, best: bool);

    /// About what a step costs, given the cost of a play, in the arena's units of work.
    fn work_in_a_step(&self, play: u64) -> u64;
}
