//! Reads the rows below the header.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use game::{Problem, check_name};

use super::cell::{Cell, Key, Sighting, whole};
use super::declared::Declared;
use super::header::Header;
use super::lines::Lines;
use super::{MOST_ROWS, Options, Row, Table, plain, quoted};
use crate::Design;
use crate::sheet::unguarded;

const MOST_ARMS: usize = 8;

/// The lines that were left out for one reason.
#[derive(Default)]
struct Skipped {
    count: usize,
    first: Vec<String>,
}

impl Skipped {
    fn add(&mut self, line: usize) {
        self.count += 1;
        self.first.extend((self.count <= 5).then(|| line.to_string()));
    }

    fn note(&self, what: &str) -> Option<String> {
        let (s, more) = (if self.count == 1 { "" } else { "s" }, self.count > self.first.len());
        let lines = self.first.join(", ") + if more { ", …" } else { "" };
        (self.count > 0)
            .then(|| format!("Left out {} row{s} {what} (line{s} {lines}).", self.count))
    }
}

/// What has been read so far.
#[derive(Default)]
struct Reading {
    arms: Vec<String>,
    declared: Option<Declared>,
    /// Each row, still without its ratings, and its cells.
    rows: Vec<(Row, Vec<Cell>)>,
    /// For each ID, the arms and lines that it came in.
    people: HashMap<String, Vec<(usize, usize)>>,
    /// The first ID that came in two arms.
    crossover: Option<String>,
    extremes: Option<[Sighting; 2]>,
    codes: BTreeMap<String, usize>,
    headers: Skipped,
    previews: Skipped,
    unanswered: Skipped,
}

fn place(header: &Header, lines: &Lines, column: usize) -> String {
    let (cell, name) = (quoted(lines.cell(column)), quoted(&header.names[column]));
    format!("line {} has {cell} under {name}", lines.number)
}

fn flag(header: &Header, lines: &Lines, column: Option<usize>) -> Result<bool, Problem> {
    let Some(column) = column else { return Ok(false) };
    let cell = plain(lines.cell(column));
    match (whole(&cell), &*cell) {
        (Some(1), _) | (_, "true" | "yes") => Ok(true),
        (Some(0), _) | (_, "false" | "no" | "") => Ok(false),
        _ => Err(Problem::new(format!("{}; write 1 or 0", place(header, lines, column)))),
    }
}

pub fn read(header: Header, mut lines: Lines, options: &Options) -> Result<Table, Problem> {
    let key = Key::new(&header.questionnaire.scale, options);
    let [simulated, excluded, channel] =
        ["simulated", "excluded", "DistributionChannel"].map(|n| header.column(n));
    let (simulated, excluded, channel) = (simulated?, excluded?, channel?);
    let mut reading = Reading::default();

    while lines.advance()? {
        let cells: Vec<Cell> = header.items.iter().map(|&at| key.read(lines.cell(at))).collect();
        if reading.is_header(&header, &lines, &cells) {
            reading.headers.add(lines.number);
        } else if channel.is_some_and(|column| lines.cell(column) == "preview") {
            reading.previews.add(lines.number);
        } else if cells.iter().all(|cell| matches!(cell, Cell::Empty | Cell::Missing)) {
            reading.unanswered.add(lines.number);
        } else {
            reading.survey(&header, &lines, &cells)?;
            if reading.rows.is_empty() {
                reading.declared = Declared::read(&header, &lines, options)?;
            }
            let arm = reading.arm(&header, &lines)?;
            let row = Row {
                person: reading.person(&header, &lines, arm)?,
                arm,
                ratings: Vec::new(),
                simulated: flag(&header, &lines, simulated)?,
                excluded: flag(&header, &lines, excluded)?,
            };

            reading.rows.push((row, cells));
        }
    }
    let lowest = options.lowest.or(reading.declared.as_ref().map(|declared| declared.lowest));
    let lowest = reading.extremes.as_ref().map(|seen| key.lowest(lowest, seen)).transpose()?;
    reading.finish(header, lowest, options)
}

impl Reading {
    /// Whether a row repeats the header, or is one in which a survey tool describes each column.
    fn is_header(&self, header: &Header, lines: &Lines, cells: &[Cell]) -> bool {
        if cells.iter().any(|&cell| cell != Cell::Unknown) {
            return false;
        }
        let texts = || header.items.iter().map(|&column| lines.cell(column));
        let names = header.items.iter().map(|&column| &header.names[column]);
        texts().eq(names)
            || self.rows.is_empty() && texts().collect::<BTreeSet<_>>().len() == cells.len()
    }

    /// Refuses a row that cannot be read, and takes note of its numbers and codes.
    fn survey(&mut self, header: &Header, lines: &Lines, cells: &[Cell]) -> Result<(), Problem> {
        if self.rows.len() == MOST_ROWS {
            return Err(Problem::new(format!("this table has more than {MOST_ROWS} rows")));
        }
        let (width, expected) = (lines.cells.len(), header.names.len());
        let short = header.items.iter().any(|&column| column >= width);
        if short || lines.row().skip(expected).any(|cell| !cell.is_empty()) {
            return Err(Problem::new(format!(
                "line {} has {width} cells, but the header has {expected}; mend or remove the line",
                lines.number
            )));
        }
        for (&column, &cell) in header.items.iter().zip(cells) {
            match cell {
                Cell::Unknown => {
                    let message = format!(
                        "{}, which is neither a whole number nor one of the answers ({}); \
                         correct the cell, or name it as a code for a missing answer",
                        place(header, lines, column),
                        header.questionnaire.scale.labels.join(", ")
                    );
                    return Err(Problem::at("missing", message));
                }
                Cell::Missing => *self.codes.entry(quoted(lines.cell(column))).or_default() += 1,
                Cell::Number(number) => {
                    let here = || Sighting { number, place: place(header, lines, column) };
                    match self.extremes.get_or_insert_with(|| [here(), here()]) {
                        [least, _] if number < least.number => *least = here(),
                        [_, most] if number > most.number => *most = here(),
                        _ => {}
                    }
                }
                Cell::Empty | Cell::Label(_) => {}
            }
        }
        Ok(())
    }

    fn arm(&mut self, header: &Header, lines: &Lines) -> Result<usize, Problem> {
        let name = unguarded(lines.cell(header.arm));
        let exact = self.arms.iter().position(|arm| *arm == name);
        // People type one name in several ways, but a study's arms may differ in case alone.
        let alike = |arm: &String| {
            self.declared.is_none()
                && plain(arm).trim_end_matches('.') == plain(&name).trim_end_matches('.')
        };
        if let Some(known) = exact.or_else(|| self.arms.iter().position(alike)) {
            return Ok(known);
        }
        if let Err(Problem { message, .. }) = check_name("", &name) {
            let line = lines.number;
            return Err(Problem::new(format!(
                "line {line} has answers, so its arm {message}; fill it in or remove the line"
            )));
        }
        if self.arms.len() == MOST_ARMS {
            let message = format!(
                "{}, which makes more than {MOST_ARMS} arms; name the column that holds the arm",
                place(header, lines, header.arm)
            );
            return Err(Problem::at("arm", message));
        }
        self.arms.push(name);
        Ok(self.arms.len() - 1)
    }

    fn person(&mut self, header: &Header, lines: &Lines, arm: usize) -> Result<String, Problem> {
        let id = header.participant.map(|column| unguarded(lines.cell(column)));
        let Some(id) = id.filter(|id| !id.is_empty()) else {
            return Ok(format!("line {}", lines.number));
        };
        let (line, seen) = (lines.number, self.people.entry(id.clone()).or_default());
        if let Some((_, earlier)) = seen.iter().find(|(other, _)| *other == arm) {
            return Err(Problem::new(format!(
                "lines {earlier} and {line} both hold participant {} in arm {}; remove one",
                quoted(&id),
                quoted(&self.arms[arm])
            )));
        }
        if let (Some((_, earlier)), None) = (seen.first(), &self.crossover) {
            self.crossover = Some(format!(
                "lines {earlier} and {line} hold participant {} in two arms",
                quoted(&id)
            ));
        }
        seen.push((arm, line));
        Ok(id)
    }

    fn design(&self, header: &Header, options: &Options) -> Result<Design, Problem> {
        match (options.design, &self.crossover) {
            (Some(Design::Within), None) => Err(Problem::at(
                "participant",
                "nobody comes in two arms; name the column that says who answered",
            )),
            (Some(design), _) => Ok(design),
            (None, None) => Ok(Design::Between),
            (None, Some(_)) if header.column("round")?.is_some() => Ok(Design::Within),
            (None, Some(crossover)) => Err(Problem::at(
                "design",
                format!(
                    "{crossover}; say whether each person played every arm (within) or the \
                     arms were numbered separately (between)"
                ),
            )),
        }
    }

    fn finish(
        self,
        header: Header,
        lowest: Option<i32>,
        options: &Options,
    ) -> Result<Table, Problem> {
        if self.rows.is_empty() {
            let message = format!("there are no answers below the header on line {}", header.line);
            return Err(Problem::new(message));
        }
        let design = self.design(&header, options)?;
        let (scale, surplus) = (&header.questionnaire.scale, header.surplus(options));
        let coding = lowest.filter(|&lowest| lowest != scale.lowest).map(|lowest| {
            let highest = lowest + scale.highest() - scale.lowest;
            format!("Scored {lowest} to {highest} as {} to {}.", scale.lowest, scale.highest())
        });
        let codes: Vec<String> =
            self.codes.iter().map(|(code, n)| format!("{n} × {code}")).collect();
        let mut sizes = vec![0_usize; self.arms.len()];
        self.rows.iter().for_each(|(row, _)| sizes[row.arm] += 1);
        let lonely =
            self.arms.iter().zip(sizes).find(|&(_, size)| size == 1 && self.arms.len() > 2);
        let notes = [
            lonely
                .map(|(arm, _)| format!("Only one row is in arm {}. Is it misspelt?", quoted(arm))),
            coding,
            (surplus > 0).then(|| {
                format!("Left out {surplus} of the numbered columns, past the last statement.")
            }),
            self.headers.note("of further headings"),
            self.previews.note("from the survey tool's preview"),
            self.unanswered.note("with no answers"),
            (!codes.is_empty()).then(|| format!("Counted as missing: {}.", codes.join(", "))),
        ];

        let rating = |cell| match cell {
            Cell::Label(place) => Some(scale.lowest + place),
            Cell::Number(number) => Some(scale.lowest + number - lowest?),
            Cell::Empty | Cell::Missing | Cell::Unknown => None,
        };
        let renumbered = design == Design::Between && self.crossover.is_some();
        let row = |(row, cells): (Row, Vec<Cell>)| Row {
            person: match renumbered {
                true => format!("{} ({})", row.person, self.arms[row.arm]),
                false => row.person,
            },
            ratings: cells.into_iter().map(rating).collect(),
            ..row
        };
        let rows = self.rows.into_iter().map(row).collect();
        let notes = notes.into_iter().flatten().collect();
        Ok(Table {
            questionnaire: header.questionnaire,
            design,
            arms: self.arms,
            rows,
            notes,
            declared: self.declared,
        })
    }
}
