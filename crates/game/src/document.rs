use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_path_to_error::{Path, Segment};

use crate::reader::Compact;
use crate::{Checksum, Problem, number};

/// How much of a parser's message is kept. It quotes the input, which may be a megabyte long.
const QUOTED: usize = 400;

/// The `version` key that opens every stored format. It reads only as `N`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Version<const N: u32>;

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match number::whole(from)? {
            n if n == N => Ok(Self),
            n if n > N => Err(D::Error::custom(format!(
                "is {n}, which needs a newer Playtune; this one reads version {N}"
            ))),
            n => Err(D::Error::custom(format!("must be {N}, not {n}"))),
        }
    }
}

/// Something that people store or share: as TOML, as JSON or inside a link.
///
/// Every reader enforces the size limit, names the field at fault and runs [`Document::check`].
pub trait Document: Serialize + DeserializeOwned {
    /// What it is called in messages, such as "dungeon".
    const KIND: &'static str;
    /// The longest text that is read.
    const MAX_BYTES: usize = 1 << 20;

    /// Refuses values that parse but make no sense.
    fn check(&self) -> Result<(), Problem>;

    fn check_size(bytes: u64) -> Result<(), Problem> {
        if bytes > Self::MAX_BYTES as u64 {
            return Err(too_large(Self::KIND, Self::MAX_BYTES));
        }
        Ok(())
    }

    fn from_toml(text: &str) -> Result<Self, Problem> {
        Self::check_size(text.len() as u64)?;
        // The parser would keep Windows line ends inside text of several lines.
        let text = &text.replace("\r\n", "\n");
        let parsed = toml::Deserializer::parse(text).map_err(|e| toml_syntax(text, &e))?;
        let document: Self = serde_path_to_error::deserialize(parsed).map_err(|e| {
            let line = e
                .inner()
                .span()
                .filter(|span| span.end > 0)
                .map(|span| line_at(text, span.start).0);
            let place = line.map(|n| format!(" (line {n})")).unwrap_or_default();
            Problem::at(field(e.path()), format!("{:.QUOTED$}{place}", e.inner().message()))
        })?;
        document.check().map(|()| document)
    }

    fn from_json(text: &str) -> Result<Self, Problem> {
        Self::check_size(text.len() as u64)?;
        let mut reader = serde_json::Deserializer::from_str(text);
        let Compact::<Self>(document) = serde_path_to_error::deserialize(&mut reader)
            .map_err(|e| json_fault(Self::KIND, field(e.path()), e.inner()))?;
        reader.end().map_err(|e| json_fault(Self::KIND, String::new(), &e))?;
        document.check().map(|()| document)
    }

    /// Reads what [`Document::to_link`] wrote.
    fn from_link(packed: &str) -> Result<Self, Problem> {
        Self::from_json(&unpack(packed, Self::KIND, Self::MAX_BYTES)?)
    }

    fn to_toml(&self) -> String {
        toml::to_string(self).expect("a document is a table of plain values")
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a document is a table of plain values")
    }

    /// The document as URL-safe Base64 of its deflated JSON, followed by a checksum.
    fn to_link(&self) -> String {
        pack(&self.to_json())
    }
}

fn too_large(kind: &str, limit: usize) -> Problem {
    Problem::new(format!("this {kind} is larger than the limit of {} KB", limit / 1024))
}

fn field(path: &Path) -> String {
    let mut field = String::new();
    for segment in path {
        match segment {
            Segment::Seq { index } => field += &format!("[{}]", index + 1),
            Segment::Map { key: name } | Segment::Enum { variant: name } => {
                field += if field.is_empty() { "" } else { "." };
                field += &name[..name.floor_char_boundary(60)];
            }
            Segment::Unknown => {}
        }
    }
    field
}

/// The number and text of the line that holds byte `offset`.
fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let index = text.bytes().take(offset).filter(|&b| b == b'\n').count();
    (index + 1, text.lines().nth(index).unwrap_or_default().trim())
}

fn toml_syntax(text: &str, error: &toml::de::Error) -> Problem {
    let (number, line) = line_at(text, error.span().map_or(0, |span| span.start));
    // A character that cannot be seen, such as a pasted no-break space, is often the very cause.
    let visible = |c: char| match c.is_control() || c.is_whitespace() {
        true if c != ' ' && c != '\t' => format!("<invisible U+{:04X}>", u32::from(c)),
        _ => c.to_string(),
    };
    let line: String = line.chars().take(60).map(visible).collect();
    Problem::new(format!("line {number} (`{line}`) is not valid TOML: {}", error.message()))
}

fn json_fault(kind: &str, field: String, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    if error.is_data() {
        // The field says where; a line and column inside a link would help nobody.
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        return Problem::at(field, &cause[..cause.floor_char_boundary(QUOTED)]);
    }
    Problem::at(field, format!("this is not a whole {kind} in JSON: {message}"))
}

fn seal(json: &str) -> [u8; 4] {
    Checksum::new().with_text(json).value().to_be_bytes()
}

fn pack(json: &str) -> String {
    let mut bytes = compress_to_vec(json.as_bytes(), 9);
    bytes.extend(seal(json));
    URL_SAFE_NO_PAD.encode(bytes)
}

fn unpack(packed: &str, kind: &str, limit: usize) -> Result<String, Problem> {
    let damaged = || {
        Problem::new(format!(
            "the {kind} in this link is cut short or damaged; ask for the whole link"
        ))
    };
    if packed.len() > 2 * limit {
        return Err(too_large(kind, limit));
    }
    // Mail and chat programs wrap long links and run them into the punctuation that follows.
    let packed: String = packed.trim_end_matches(['.', ',', ')', '>']).split_whitespace().collect();
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let (deflated, sealed) = bytes.split_last_chunk::<4>().ok_or_else(damaged)?;
    let json = decompress_to_vec_with_limit(deflated, limit).map_err(|e| match e.status {
        TINFLStatus::HasMoreOutput => too_large(kind, limit),
        _ => damaged(),
    })?;
    String::from_utf8(json).ok().filter(|json| seal(json) == *sealed).ok_or_else(damaged)
}
