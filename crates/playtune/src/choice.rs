use clap::builder::{PossibleValuesParser, TypedValueParser};
use tuning::Choice;

/// Parses an option that takes one of a few keys.
pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.key()))
        .map(|key| T::from_key(&key).expect("only the keys get this far"))
}
