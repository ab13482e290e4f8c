use super::decimal;

/// Maps values onto pixels, between round numbers that take in all the data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    low: f64,
    high: f64,
    step: f64,
    pixels: [f64; 2],
}

impl Scale {
    /// `pixels` are where the lowest and highest values go; ticks are about `spacing` apart.
    pub fn fit(values: impl IntoIterator<Item = f64>, pixels: [f64; 2], spacing: f64) -> Self {
        let finite = values.into_iter().filter(|value| value.abs() < 1e300);
        let (low, high) =
            finite.fold((f64::MAX, f64::MIN), |(low, high), v| (low.min(v), high.max(v)));
        let (low, high) = if low > high { (0.0, 1.0) } else { (low, high) };
        let least = low.abs().max(1e-3) * 1e-6;
        let span = if high - low < least { low.abs().max(1.0) } else { high - low };
        let rough = span / ((pixels[1] - pixels[0]).abs() / spacing).max(1.0);
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].map(|m| m * power).into_iter().find(|&step| step >= rough * 0.8);
        Self { low, high: high.max(low + least), step: step.unwrap_or(10.0 * power), pixels }
            .rounded()
    }

    fn rounded(self) -> Self {
        let low = (self.low / self.step + 1e-9).floor() * self.step;
        let high = ((self.high / self.step - 1e-9).ceil() * self.step).max(low + self.step);
        Self { low, high, ..self }
    }

    /// The same scale with no tick between whole numbers.
    #[must_use]
    pub fn whole(self) -> Self {
        Self { step: self.step.max(1.0), ..self }.rounded()
    }

    pub fn at(&self, value: f64) -> f64 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        self.pixels[0] + share * (self.pixels[1] - self.pixels[0])
    }

    /// Each tick's position and label.
    pub fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let count = ((self.high - self.low) / self.step).round() as u32;
        (0..=count)
            .map(move |n| self.low + f64::from(n) * self.step)
            .map(move |v| (self.at(v), self.label(v)))
    }

    fn label(&self, value: f64) -> String {
        let largest = self.low.abs().max(self.high.abs());
        let (unit, suffix) = match largest {
            _ if value == 0.0 => return "0".to_owned(),
            1e9.. => return format!("{value:.1e}").replace('-', "−"),
            1e6.. => (1e6, "M"),
            1e4.. => (1e3, "k"),
            _ => (1.0, ""),
        };
        let places = (-(self.step / unit).log10() - 1e-9).ceil().max(0.0);
        decimal(value / unit, places as usize) + suffix
    }
}

#[test]
fn ticks_are_round_and_cover_any_data() {
    let labels = |values: &[f64]| -> Vec<String> {
        Scale::fit(values.iter().copied(), [0.0, 200.0], 50.0).ticks().map(|tick| tick.1).collect()
    };
    assert_eq!(labels(&[0.0, 7.3]), ["0", "2", "4", "6", "8"]);
    assert_eq!(labels(&[-0.35, f64::NAN, 0.0]), ["−0.4", "−0.3", "−0.2", "−0.1", "0"]);
    assert_eq!(labels(&[0.0, 38_000.0]), ["0", "10k", "20k", "30k", "40k"]);
    for values in [&[][..], &[5.0], &[0.0, 0.0], &[-1e200, 1e200], &[f64::INFINITY]] {
        assert!((2..=8).contains(&labels(values).len()), "{values:?}");
    }
}
