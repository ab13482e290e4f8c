//! Finds the header row, and in it the columns that matter.

use game::Problem;

use super::lines::Lines;
use super::{Options, plain, quoted};
use crate::{Form, Questionnaire};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header must be among this many rows.
const SEARCHED: usize = 50;
const MOST_COLUMNS: usize = 16_384;

pub struct Header {
    pub line: usize,
    /// Each column's name, as written.
    pub names: Vec<String>,
    pub questionnaire: Questionnaire,
    pub arm: usize,
    pub participant: Option<usize>,
    /// The column of each statement.
    pub items: Vec<usize>,
}

/// How the statements' columns are named.
enum Naming {
    Prefix(String),
    Listed(Vec<String>),
}

impl Naming {
    fn of(options: &Options) -> Self {
        match plain(&options.items) {
            _ if options.items.contains(',') => {
                Self::Listed(options.items.split(',').map(plain).collect())
            }
            items if items.is_empty() => Self::Prefix("q".to_owned()),
            prefix => Self::Prefix(prefix),
        }
    }

    /// The number of the statement that a column holds: `Q07` and `q7. The game…` both hold the 7th.
    fn number(&self, name: &str) -> Option<usize> {
        let name = plain(name);
        let rest = match self {
            Self::Listed(names) => return Some(names.iter().position(|own| *own == name)? + 1),
            Self::Prefix(prefix) => name.strip_prefix(prefix)?,
        };
        let rest = rest.trim_start_matches([' ', '_', '-', '.']);
        let tail = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let words = tail.trim_start_matches(['.', ':', ')', ']']);
        let number = rest[..rest.len() - tail.len()].parse().ok().filter(|&number| number > 0);
        number.filter(|_| words.is_empty() || words.starts_with(' '))
    }

    fn name(&self, number: usize) -> String {
        match self {
            Self::Prefix(prefix) => quoted(&format!("{prefix}{number}")),
            Self::Listed(names) => {
                names.get(number - 1).map_or("not listed".to_owned(), |name| quoted(name))
            }
        }
    }
}

/// The header, and the rows that follow it.
pub fn find<'a>(text: &'a str, options: &Options) -> Result<(Header, Lines<'a>), Problem> {
    if text.starts_with("PK\u{3}\u{4}") {
        return Err(Problem::new("this is a workbook; save its sheet as CSV UTF-8"));
    }
    let naming = Naming::of(options);
    // The header is the first row with the most statements, or failing that the most cells.
    let (mut best, mut fault) = (None, None);
    for separator in SEPARATORS {
        let mut lines = Lines::new(text, separator);
        for index in 0..SEARCHED {
            if !lines.advance().map_err(|problem| fault = Some(problem)).unwrap_or(false) {
                break;
            }
            if lines.cells.len() > MOST_COLUMNS {
                let message = format!("line {} has over {MOST_COLUMNS} cells", lines.number);
                fault = Some(Problem::new(message));
                break;
            }
            let items = lines.row().filter(|name| naming.number(name).is_some()).count();
            let merit = (items.saturating_sub(1), if items > 1 { 0 } else { lines.cells.len() });
            if best.is_none_or(|(most, _, _)| merit > most) {
                best = Some((merit, separator, index));
            }
        }
    }
    let (separator, index) = match (best, fault) {
        (None | Some(((0, 0..=2), ..)), Some(fault)) => return Err(fault),
        (None, None) => return Err(Problem::new("this table is empty")),
        (Some((_, separator, index)), _) => (separator, index),
    };
    let mut lines = Lines::new(text, separator);
    for _ in 0..=index {
        lines.advance()?;
    }
    let names = lines.row().map(str::to_owned).collect();
    Ok((Header::new(lines.number, names, &naming, options)?, lines))
}

/// The one column with this name.
fn column(names: &[String], line: usize, name: &str) -> Result<Option<usize>, Problem> {
    let wanted = plain(name);
    let mut found = (0..names.len()).filter(|&column| plain(&names[column]) == wanted);
    match (found.next(), found.next()) {
        (Some(_), Some(_)) => Err(Problem::new(format!(
            "line {line} has two columns named {}; rename or remove one",
            quoted(name)
        ))),
        (first, _) => Ok(first),
    }
}

impl Header {
    fn new(
        line: usize,
        names: Vec<String>,
        naming: &Naming,
        options: &Options,
    ) -> Result<Self, Problem> {
        let lacks = |field: &str, what: String, fix: &str| {
            let shown: Vec<String> = names.iter().take(8).map(|name| quoted(name)).collect();
            let more = if names.len() > shown.len() { ", …" } else { "" };
            let header = format!("the header on line {line} ({}{more})", shown.join(", "));
            Problem::at(field, format!("{header} has no column {what}; {fix}"))
        };
        let required = |field: &str, name: &str| {
            let fix = format!("name the column that holds the {field}");
            column(&names, line, name)?.ok_or_else(|| lacks(field, quoted(name), &fix))
        };

        let numbers: Vec<Option<usize>> = names.iter().map(|name| naming.number(name)).collect();
        let last = numbers.iter().flatten().copied().max().unwrap_or(0);
        let item = |number: usize| {
            let mut found = (0..names.len()).filter(|&column| numbers[column] == Some(number));
            match (found.next(), found.next()) {
                (Some(first), Some(second)) => Err(Problem::new(format!(
                    "line {line} has two columns for statement {number}, {} and {}; remove one",
                    quoted(&names[first]),
                    quoted(&names[second])
                ))),
                (Some(only), None) => Ok(only),
                (None, _) => Err(lacks(
                    "items",
                    format!("for statement {number} ({})", naming.name(number)),
                    "say how the statements' columns are named",
                )),
            }
        };
        item(1)?;
        let shipped = || {
            let forms = [Form::Short, Form::Full].map(Form::questionnaire);
            forms.into_iter().find(|form| form.items.len() == last).ok_or_else(|| {
                let message = format!(
                    "the statements on line {line} go up to {}, but the short form has 14 and \
                     the full form 33; say which questionnaire was used",
                    naming.name(last)
                );
                Problem::at("questionnaire", message)
            })
        };
        let questionnaire = options.questionnaire.clone().map_or_else(shipped, Ok)?;
        let items = (1..=questionnaire.items.len()).map(item).collect::<Result<_, _>>()?;

        let arm = required("arm", if options.arm.is_empty() { "arm" } else { &options.arm })?;
        let participant = match &*options.participant {
            "" => column(&names, line, "participant")?,
            name => Some(required("participant", name)?),
        };
        Ok(Self { line, names, questionnaire, arm, participant, items })
    }

    pub fn column(&self, name: &str) -> Result<Option<usize>, Problem> {
        column(&self.names, self.line, name)
    }

    /// A cell of the current row and where it stands, for a message.
    pub fn place(&self, lines: &Lines, column: usize) -> String {
        let (cell, name) = (quoted(lines.cell(column)), quoted(&self.names[column]));
        format!("line {} has {cell} under {name}", lines.number)
    }

    /// How many columns are named like statements but lie past the questionnaire's last.
    pub fn surplus(&self, options: &Options) -> usize {
        let naming = Naming::of(options);
        self.names.iter().filter(|name| naming.number(name) > Some(self.items.len())).count()
    }
}
