//! Puts a deserializer behind `dyn`, so that it is compiled once and not again for every type that is
//! read. That keeps a player's download small.
//!
//! It is for JSON, which says what each value is. A struct is read from a table, never from a list.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{
    DeserializeOwned, DeserializeSeed, Error as _, Expected, MapAccess, SeqAccess, Unexpected,
    Visitor,
};
use serde::{Deserialize, Deserializer, de, forward_to_deserialize_any};
use serde_json::Error;

/// Reads as `T` does.
pub struct Compact<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Compact<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut value = None;
        Relay(&mut |found| T::deserialize(found).map(|read| value = Some(read)))
            .deserialize(from)?;
        Ok(Self(value.expect("every value is relayed")))
    }
}

/// A value that has been reached. The parts of a list or table are yet to be read.
enum Found<'a> {
    Plain(Unexpected<'a>),
    Key(&'a str),
    List(Parts<'a>),
    Table(Parts<'a>),
}

type OnFound<'a> = &'a mut dyn FnMut(Found<'_>) -> Result<(), Error>;

/// Offers the next part of a list or table, if there is one. It is told whether a key is wanted.
struct Parts<'a>(&'a mut dyn FnMut(bool, OnFound<'_>) -> Result<(), Error>);

/// The only seed and visitor that the real deserializer meets.
struct Relay<'a>(OnFound<'a>);

impl<'de> DeserializeSeed<'de> for Relay<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl Relay<'_> {
    /// Relays a list or table. An error of the real deserializer's comes out as it was.
    fn parts<E: de::Error>(
        self,
        is_table: bool,
        mut next: impl FnMut(bool, OnFound<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut own = None;
        let mut next = |key, on_found: OnFound<'_>| {
            next(key, on_found).map_err(|error| {
                own = Some(error);
                Error::custom("")
            })
        };
        let parts = Parts(&mut next);
        let result = self.0(if is_table { Found::Table(parts) } else { Found::List(parts) });
        result.map_err(|error| own.unwrap_or_else(|| E::custom(error)))
    }
}

macro_rules! relay_plain {
    ($($method:ident($($value:ident: $type:ty)?) => $found:expr;)*) => {$(
        fn $method<E: de::Error>(self $(, $value: $type)?) -> Result<(), E> {
            self.0(Found::Plain($found)).map_err(E::custom)
        }
    )*};
}

impl<'de> Visitor<'de> for Relay<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    relay_plain! {
        visit_unit() => Unexpected::Unit;
        visit_bool(value: bool) => Unexpected::Bool(value);
        visit_u64(value: u64) => Unexpected::Unsigned(value);
        visit_i64(value: i64) => Unexpected::Signed(value);
        visit_f64(value: f64) => Unexpected::Float(value);
        visit_str(value: &str) => Unexpected::Str(value);
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let next = |_, on_found: OnFound<'_>| list.next_element_seed(Relay(on_found)).map(drop);
        self.parts(false, next)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<(), A::Error> {
        let next = |key: bool, on_found: OnFound<'_>| {
            if !key {
                return table.next_value_seed(Relay(on_found));
            }
            let mut on_key = |found: Found<'_>| match found {
                Found::Plain(Unexpected::Str(key)) => on_found(Found::Key(key)),
                other => on_found(other),
            };
            table.next_key_seed(Relay(&mut on_key)).map(drop)
        };
        self.parts(true, next)
    }
}

impl Found<'_> {
    fn refuse(self, expected: &dyn Expected) -> Error {
        let found = match self {
            Self::Plain(plain) => plain,
            Self::Key(key) => Unexpected::Str(key),
            Self::List(_) => Unexpected::Seq,
            Self::Table(_) => Unexpected::Map,
        };
        Error::invalid_type(found, expected)
    }
}

/// Each method names the only parts of a visitor that it needs, so that the rest are not linked.
macro_rules! accept {
    ($visitor:ident: $($method:ident($($unused:ty),*) { $($arms:tt)* })*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* $visitor: V) -> Result<V::Value, Error> {
            match self {
                $($arms)*,
                other => Err(other.refuse(&$visitor)),
            }
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for Found<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Plain(Unexpected::Bool(value)) => visitor.visit_bool(value),
            Self::Plain(Unexpected::Unsigned(value)) => visitor.visit_u64(value),
            Self::Plain(Unexpected::Signed(value)) => visitor.visit_i64(value),
            Self::Plain(Unexpected::Float(value)) => visitor.visit_f64(value),
            Self::Plain(Unexpected::Str(text)) | Self::Key(text) => visitor.visit_str(text),
            Self::Plain(_) => visitor.visit_unit(),
            Self::List(parts) => visitor.visit_seq(parts),
            Self::Table(parts) => visitor.visit_map(parts),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Key(key) if let Ok(number) = key.parse() => visitor.visit_u64(number),
            other => other.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Plain(Unexpected::Unit) => visitor.visit_none(),
            other => visitor.visit_some(other),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    accept! { visitor:
        deserialize_identifier() {
            Self::Key(name) | Self::Plain(Unexpected::Str(name)) => visitor.visit_str(name)
        }
        deserialize_seq() { Self::List(parts) => visitor.visit_seq(parts) }
        deserialize_tuple(usize) { Self::List(parts) => visitor.visit_seq(parts) }
        deserialize_struct(&'static str, Names) { Self::Table(parts) => visitor.visit_map(parts) }
        deserialize_enum(&'static str, Names) {
            Self::Key(name) | Self::Plain(Unexpected::Str(name)) => {
                visitor.visit_enum(StrDeserializer::new(name))
            },
            Self::Table(parts) => visitor.visit_enum(MapAccessDeserializer::new(parts))
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple_struct map ignored_any
    }
}

impl Parts<'_> {
    fn next<'de, S: DeserializeSeed<'de>>(
        &mut self,
        key: bool,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let (mut seed, mut value) = (Some(seed), None);
        self.0(key, &mut |found| {
            if let Some(seed) = seed.take() {
                value = Some(seed.deserialize(found)?);
            }
            Ok(())
        })?;
        Ok(value)
    }
}

impl<'de> SeqAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.next(false, seed)
    }
}

impl<'de> MapAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.next(true, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        Ok(self.next(false, seed)?.expect("a key has a value"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    enum Sample {
        Bare,
        Weights(Vec<f32>),
        Full { seed: u64, name: Option<String>, pair: (i32, bool), counts: BTreeMap<u32, Sample> },
    }

    /// The value, or where the fault is and whether it is one of syntax.
    fn read<T: DeserializeOwned>(text: &str) -> Result<T, (String, bool)> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
            .map_err(|error| (error.path().to_string(), error.inner().is_data()))
    }

    #[test]
    fn every_cut_and_every_changed_byte_reads_as_it_does_directly() {
        let text = r#"{"Full":{"seed":18446744073709551615,"name":"a\né","pair":[-1,true],
            "counts":{"1":"Bare","2":{"Weights":[0.1,3]}}}}"#;
        assert!(read::<Sample>(text).is_ok());
        for (at, old) in text.char_indices() {
            let (before, after) = (&text[..at], &text[at + old.len_utf8()..]);
            let changed = ["x", "1", "-", ""].map(|new| format!("{before}{new}{after}"));
            for text in changed.iter().map(String::as_str).chain([before]) {
                let compact = read::<Compact<Sample>>(text).map(|read| read.0);
                assert_eq!(compact.as_ref().ok(), read::<Sample>(text).as_ref().ok(), "{text}");
            }
        }
        for (old, new) in [("seed", "sead"), ("-1", "[]"), (",3]", ",null]"), (",3]", ",3,]")] {
            let text = &text.replace(old, new);
            assert_eq!(read::<Compact<Sample>>(text).err(), read::<Sample>(text).err(), "{text}");
        }
    }
}
