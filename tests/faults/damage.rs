//! Ways to damage a document: by its structure, or as plain text.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use game::Checksum;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

/// The pointers to all that a value holds, grouped so that the items of a list count as one field.
pub fn fields(value: &Value) -> Vec<Vec<String>> {
    fn walk(value: &Value, field: &str, at: &str, all: &mut BTreeMap<String, Vec<String>>) {
        all.entry(field.to_owned()).or_default().push(at.to_owned());
        for (index, item) in value.as_array().into_iter().flatten().enumerate() {
            walk(item, &format!("{field}/"), &format!("{at}/{index}"), all);
        }
        for (key, item) in value.as_object().into_iter().flatten() {
            walk(item, &format!("{field}/{key}"), &format!("{at}/{key}"), all);
        }
    }
    let mut all = BTreeMap::new();
    walk(value, "", "", &mut all);
    all.into_values().skip(1).collect()
}

/// One change to one field, which keeps its type as a rule, so that it gets past the parser.
#[derive(Clone, Debug)]
pub struct Blow {
    field: Index,
    item: Index,
    with: Index,
}

pub fn blows() -> impl Strategy<Value = Vec<Blow>> {
    vec(any::<[Index; 3]>().prop_map(|[field, item, with]| Blow { field, item, with }), 1..3)
}

fn stand_ins(value: &Value) -> Vec<Value> {
    let alike = match value {
        Value::Number(_) | Value::Null => json!([
            0,
            1,
            -1,
            0.001,
            2,
            7,
            99,
            1000,
            65_536,
            2_147_483_647,
            -2_147_483_648i64,
            4_294_967_295u32,
            u64::MAX,
            1e300,
            -1e300
        ]),
        Value::String(text) => {
            let (start, end) = text.split_at(text.floor_char_boundary(text.len() / 2));
            json!(["", " ", "x", "\u{0}", "é😀".repeat(41), start, end, text.repeat(30)])
        }
        Value::Array(items) => {
            let cycled = |length| items.iter().cycle().take(length).collect::<Vec<_>>();
            let reversed: Vec<_> = items.iter().rev().collect();
            let count = items.len();
            json!([
                [],
                cycled(1),
                cycled(count.saturating_sub(1)),
                cycled(count + 1),
                cycled(3 * count),
                reversed
            ])
        }
        Value::Object(keys) => {
            let without = |gone| keys.clone().into_iter().filter(|(key, _)| key != gone).collect();
            Value::Array(keys.keys().map(|gone| Value::Object(without(gone))).collect())
        }
        Value::Bool(on) => json!([!on, !on]),
    };
    [alike.as_array().unwrap(), &[Value::Null][..]].concat()
}

/// The damaged document, and what was done to it.
pub fn struck(whole: &Value, blows: &[Blow]) -> (Value, String) {
    let (mut damaged, mut story) = (whole.clone(), String::new());
    for Blow { field, item, with } in blows {
        let fields = fields(&damaged);
        let pointers: &Vec<String> = field.get(&fields);
        let pointer = item.get(pointers);
        let value = damaged.pointer_mut(pointer).unwrap();
        *value = with.get(&stand_ins(value)).clone();
        story += &format!("{pointer} = {:.70}; ", value.to_string());
    }
    (damaged, story)
}

#[rustfmt::skip]
pub const SCRAPS: &[&str] = &[
    "", "0", "-1", "1e999", "NaN", "inf", "0.0000001", "2147483647", "-2147483648", "4294967296",
    "99999999999999999999", "\"", "'''", "\"\"\"", "[", "]]", "{", "}", "=", ",", ";", "\t", "_", ".",
    "\n", "\r", "\u{0}", "\u{feff}", "\\", "\\ud800", "%", "%ff", "é", "😀", "\u{fdfa}", "<b>",
];

/// Puts a scrap in place of a word or a stretch of text, or repeats the stretch.
#[derive(Clone, Debug)]
pub struct Cut {
    at: Index,
    /// Or else the word that is there.
    length: Option<usize>,
    scrap: Option<&'static str>,
}

pub fn cuts() -> impl Strategy<Value = Vec<Cut>> {
    let length = select(vec![None, None, None, Some(0), Some(1), Some(40), Some(1 << 20)]);
    let cut = (any::<Index>(), length, proptest::option::weighted(0.9, select(SCRAPS)));
    vec(cut.prop_map(|(at, length, scrap)| Cut { at, length, scrap }), 1..4)
}

pub fn cut(whole: &str, cuts: &[Cut]) -> String {
    cuts.iter().fold(whole.to_owned(), |text, Cut { at, length, scrap }| {
        let (before, rest) = text.split_at(text.floor_char_boundary(at.index(text.len() + 1)));
        let (before, after) = match length {
            Some(length) => (before, &rest[rest.floor_char_boundary(*length)..]),
            None => (
                before.trim_end_matches(char::is_alphanumeric),
                rest.trim_start_matches(char::is_alphanumeric),
            ),
        };
        let stretch = &text[before.len()..text.len() - after.len()];
        [before, &scrap.map_or_else(|| stretch.repeat(3), str::to_owned), after].concat()
    })
}

/// Any text as a link carries it, with a checksum that fits.
pub fn packed(text: &str) -> String {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
    bytes.extend(Checksum::new().with_text(text).value().to_be_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

pub fn unpacked(link: &str) -> String {
    let bytes = miniz_oxide::inflate::decompress_to_vec(&URL_SAFE_NO_PAD.decode(link).unwrap());
    String::from_utf8(bytes.unwrap()).unwrap()
}

/// Texts that would overflow the stack of a reader that followed them down.
pub fn nests() -> Vec<String> {
    let deep = |open: &str| open.repeat(60_000);
    vec![
        deep("["),
        deep("{\"a\":"),
        format!("{{\"version\":1,\"name\":{}", deep("[")),
        format!("{{\"version\":1,\"unknown\":{}{}}}", deep("["), deep("]")),
        format!("a = {}", deep("[")),
        format!("a = {}", deep("{a=")),
        format!("{}a = 1", deep("a.")),
        format!("[{}a]", deep("a.")),
    ]
}
