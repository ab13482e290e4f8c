//! Numbers and lists as people read them.

/// A number to `places` decimals, with a true minus sign and never "−0".
pub fn decimal(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    let negative = value < 0.0 && digits.bytes().any(|digit| matches!(digit, b'1'..=b'9'));
    if negative { format!("−{digits}") } else { digits }
}

/// A count with its thousands grouped, such as "12,500".
pub fn count(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", count(thousands), number % 1000),
    }
}

/// A count with its noun, such as "1 run" or "2 runs".
pub fn plural(number: usize, one: &str, many: &str) -> String {
    format!("{} {}", count(number as u64), if number == 1 { one } else { many })
}

/// A p-value to three decimals, after `equals` unless it is "< .001". One that passes a test at 5%
/// never rounds up to look as if it failed.
pub fn p_value(p: f64, equals: &str) -> String {
    let p = if p < 0.05 { p.min(0.049) } else { p };
    match p < 0.001 {
        true => "< .001".to_owned(),
        false => format!("{equals}{}", format!("{p:.3}").trim_start_matches('0')),
    }
}

/// A number to two decimals, or a dash where there is none.
pub fn or_dash(value: Option<f64>) -> String {
    value.map_or("–".to_owned(), |value| decimal(value, 2))
}

/// Such as "a, b and c".
pub fn list(names: &[String]) -> String {
    match names {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

#[test]
fn numbers_are_written_for_reading() {
    assert_eq!([decimal(-0.78, 2), decimal(-0.001, 2), decimal(4.0, 0)], ["−0.78", "0.00", "4"]);
    assert_eq!([count(999), count(1_002_030)], ["999", "1,002,030"]);
    assert_eq!([0.0004, 0.0499, 1.0].map(|p| p_value(p, "= ")), ["< .001", "= .049", "= 1.000"]);
}
