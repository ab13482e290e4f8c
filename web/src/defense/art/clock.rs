use defense::Ticks;

/// Turns the time between frames into whole ticks, and keeps what is left over.
#[derive(Clone, Copy, Default)]
pub struct Clock(f64);

impl Clock {
    /// The ticks that fall due when so many seconds of game time pass.
    pub fn advance(&mut self, seconds: f64) -> Ticks {
        self.0 += seconds * f64::from(Ticks::PER_SECOND);
        let ticks = self.0 as u32;
        self.0 -= f64::from(ticks);
        Ticks(ticks)
    }

    /// How far it is into the next tick, from 0 to 1.
    pub fn between(self) -> f64 {
        self.0
    }
}
