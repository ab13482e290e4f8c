//! Reads the rows below the header.

use std::collections::{BTreeMap, BTreeSet};

use game::Problem;

use super::cell::{Cell, Key, Sighting, whole};
use super::declared::Declared;
use super::header::Header;
use super::lines::Lines;
use super::roster::Roster;
use super::skipped::Skipped;
use super::{MOST_ROWS, Options, Row, Table, plain, quoted};
use crate::Design;

/// What has been read so far.
#[derive(Default)]
struct Reading {
    roster: Roster,
    declared: Option<Declared>,
    /// Each row, still without its ratings, and its cells.
    rows: Vec<(Row, Vec<Cell>)>,
    extremes: Option<[Sighting; 2]>,
    codes: BTreeMap<String, usize>,
    headers: Skipped,
    previews: Skipped,
    unanswered: Skipped,
}

fn flag(header: &Header, lines: &Lines, column: Option<usize>) -> Result<bool, Problem> {
    let Some(column) = column else { return Ok(false) };
    let cell = plain(lines.cell(column));
    match (whole(&cell), &*cell) {
        (Some(1), _) | (_, "true" | "yes") => Ok(true),
        (Some(0), _) | (_, "false" | "no" | "") => Ok(false),
        _ => Err(Problem::new(format!("{}; write 1 or 0", header.place(lines, column)))),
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
            let arm = reading.roster.arm(&header, &lines, reading.declared.is_some())?;
            let row = Row {
                person: reading.roster.person(&header, &lines, arm)?,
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
                        header.place(lines, column),
                        header.questionnaire.scale.labels.join(", ")
                    );
                    return Err(Problem::at("missing", message));
                }
                Cell::Missing => *self.codes.entry(quoted(lines.cell(column))).or_default() += 1,
                Cell::Number(number) => {
                    let here = || Sighting { number, place: header.place(lines, column) };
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
        let design = self.roster.design(&header, options)?;
        let Roster { arms, crossover, .. } = self.roster;
        let (scale, surplus) = (&header.questionnaire.scale, header.surplus(options));
        let coding = lowest.filter(|&lowest| lowest != scale.lowest).map(|lowest| {
            let highest = lowest + scale.highest() - scale.lowest;
            format!("Scored {lowest} to {highest} as {} to {}.", scale.lowest, scale.highest())
        });
        let codes: Vec<String> =
            self.codes.iter().map(|(code, n)| format!("{n} × {code}")).collect();
        let mut sizes = vec![0_usize; arms.len()];
        self.rows.iter().for_each(|(row, _)| sizes[row.arm] += 1);
        let lonely = arms.iter().zip(sizes).find(|&(_, size)| size == 1 && arms.len() > 2);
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
        let renumbered = design == Design::Between && crossover.is_some();
        let row = |(row, cells): (Row, Vec<Cell>)| Row {
            person: match renumbered {
                true => format!("{} ({})", row.person, arms[row.arm]),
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
            arms,
            rows,
            notes,
            declared: self.declared,
        })
    }
}
