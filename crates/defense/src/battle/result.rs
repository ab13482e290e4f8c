use crate::Ticks;

/// How a wave went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WaveResult {
    /// The units that entered, released ones included.
    pub units: u32,
    /// The units that reached the exit: the lives that the wave takes.
    pub leaked: u32,
    /// The steps from the entrance at which each unit ended, added up.
    pub travelled: u64,
    /// The path's length in steps.
    pub length: u32,
    pub time: Ticks,
}

impl WaveResult {
    /// The mean share of the path that the units covered, or 0 if there were none.
    pub fn completion(&self) -> f64 {
        self.travelled as f64 / (u64::from(self.units) * u64::from(self.length)).max(1) as f64
    }
}
