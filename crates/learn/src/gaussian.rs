use game::Stream;

/// Fills `draws` from the standard normal distribution, by Marsaglia's polar method.
pub fn fill_gaussian(draws: &mut [f64], stream: &mut Stream) {
    for pair in draws.chunks_mut(2) {
        let (point, square) = loop {
            let (x, y) = (2.0 * stream.unit() - 1.0, 2.0 * stream.unit() - 1.0);
            let square = x * x + y * y;
            if square > 0.0 && square < 1.0 {
                break ([x, y], square);
            }
        };
        // Unlike a logarithm, a root is exact on every platform, and one instruction in WebAssembly.
        let scale = (-2.0 * libm::log(square) / square).sqrt();
        for (draw, coordinate) in pair.iter_mut().zip(point) {
            *draw = coordinate * scale;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_have_the_moments_of_a_standard_normal() {
        let mut draws = vec![0.0; 200_001];
        fill_gaussian(&mut draws, &mut Stream::new(1, "test"));
        for (power, expected, slack) in [(1, 0.0, 0.01), (2, 1.0, 0.02), (4, 3.0, 0.1)] {
            let moment = draws.iter().map(|x| x.powi(power)).sum::<f64>() / draws.len() as f64;
            assert!((moment - expected).abs() < slack, "moment {power} is {moment}");
        }
    }
}
