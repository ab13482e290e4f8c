//! One definition of a column gives its header, its cells and its line in the codebook.

use std::borrow::Cow;

use crate::sheet::Sheet;
use crate::{Answers, Arm, Outcome, Play, Record, Results, Study};

pub struct Column {
    pub name: String,
    pub meaning: String,
    /// What its codes stand for, if it has any.
    pub values: String,
    value: Box<Getter>,
}

type Getter = dyn for<'a> Fn(&Row<'a>) -> Value<'a>;

impl Column {
    pub fn new(
        name: impl Into<String>,
        meaning: impl Into<String>,
        value: impl for<'a> Fn(&Row<'a>) -> Value<'a> + 'static,
    ) -> Self {
        let (name, meaning) = (name.into(), meaning.into());
        Self { name, meaning, values: String::new(), value: Box::new(value) }
    }

    pub fn flag(name: &str, meaning: &str, value: fn(&Row) -> Option<bool>) -> Self {
        Self::new(name, meaning, move |row| value(row).map(u32::from).into()).coded("1 yes, 0 no")
    }

    pub fn coded(self, values: impl Into<String>) -> Self {
        Self { values: values.into(), ..self }
    }

    pub fn write(&self, row: &Row, sheet: &mut Sheet) {
        match (self.value)(row) {
            Value::Text(text) => sheet.text(&text),
            Value::Whole(number) => sheet.number(number),
            Value::Number(number) => sheet.number(number),
        };
    }
}

pub enum Value<'a> {
    Text(Cow<'a, str>),
    Whole(i64),
    Number(f64),
}

macro_rules! values {
    ($($kind:ty => |$value:ident| $made:expr),+) => {
        $(impl<'a> From<$kind> for Value<'a> {
            fn from($value: $kind) -> Self {
                $made
            }
        })+
    };
}

values! {
    &'a str => |text| Self::Text(text.into()),
    &'a String => |text| Self::Text(text.into()),
    String => |text| Self::Text(text.into()),
    i32 => |number| Self::Whole(number.into()),
    u32 => |number| Self::Whole(number.into()),
    usize => |number| Self::Whole(number as i64),
    f64 => |number| Self::Number(number)
}

impl<T: Into<Self>> From<Option<T>> for Value<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or("".into(), Into::into)
    }
}

/// What a row is about: a person, and in some tables a round, and a place in that round's run.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub study: &'a Study,
    pub closed: bool,
    pub record: &'a Record,
    /// Why the person does not count; empty if they do.
    pub reasons: &'a str,
    pub round: usize,
    /// The index of a room, or of an attempt at a level.
    pub stage: usize,
    pub wave: usize,
}

impl<'a> Row<'a> {
    pub fn new(results: &'a Results, record: &'a Record, reasons: &'a str) -> Self {
        let (study, closed) = (&results.study, results.closed);
        Self { study, closed, record, reasons, round: 0, stage: 0, wave: 0 }
    }

    pub fn in_round(self, round: usize) -> Self {
        Self { round, ..self }
    }

    pub fn arm(&self) -> &'a Arm {
        &self.study.arms[self.study.order(self.record.group)[self.round]]
    }

    pub fn play(&self) -> Option<&'a Play> {
        self.record.play(self.round)
    }

    pub fn outcome(&self) -> Option<&'a Outcome> {
        self.play()?.outcome()
    }

    pub fn answers(&self) -> Option<&'a Answers> {
        self.record.answers(self.round)
    }
}
