//! Reads one setting from the address, and names it if it is at fault.

use std::str::FromStr;

use game::Problem;
use tuning::Choice;

use crate::browser::route::Route;

/// The largest seed that a number field holds exactly.
pub const MOST_SEED: u64 = (1 << 53) - 1;

pub fn number<T: FromStr>(route: &Route, name: &str, kind: &str) -> Result<Option<T>, Problem> {
    let parse = |text: String| text.trim().replace('−', "-").parse();
    route.get(name).map(parse).transpose().map_err(|_| Problem::at(name, format!("must be {kind}")))
}

pub fn choice<T: Choice + Default>(route: &Route, name: &str) -> Result<T, Problem> {
    route.get(name).map_or(Some(T::default()), |key| T::from_key(&key)).ok_or_else(|| {
        let keys: Vec<_> = T::ALL.iter().map(|choice| choice.key()).collect();
        Problem::at(name, format!("must be one of {}", keys.join(", ")))
    })
}
