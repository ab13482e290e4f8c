//! A study's results as tidy tables: one observation a row, one variable a column.

mod answers;
mod column;
mod people;
mod play;

use self::column::{Column, Row};
use crate::analysis::{Exclusions, Sample};
use crate::sheet::Sheet;
use crate::{GameId, Results, Study};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Tidy {
    /// A row for each person who consented and has not withdrawn.
    People,
    /// A row for each survey that was completed.
    Answers,
    /// A row for each room that was entered, or each wave that was played out.
    Play,
    /// A row for each column of the others.
    Codebook,
}

impl Tidy {
    pub const ALL: [Self; 4] = [Self::People, Self::Answers, Self::Play, Self::Codebook];

    pub fn label(self, game: GameId) -> &'static str {
        match (self, game) {
            (Self::People, _) => "People",
            (Self::Answers, _) => "Answers",
            (Self::Play, GameId::Dungeon) => "Rooms",
            (Self::Play, GameId::Defense) => "Waves",
            (Self::Codebook, _) => "Codebook",
        }
    }

    pub fn file_name(self, game: GameId) -> String {
        self.label(game).to_ascii_lowercase() + ".csv"
    }

    /// The table as CSV. People whom the `exclusions` leave out are marked, not removed.
    pub fn write(self, results: &Results, exclusions: &Exclusions) -> String {
        let study = &results.study;
        if self == Self::Codebook {
            return codebook(study);
        }
        let columns = self.columns(study);
        let mut sheet = Sheet::new(columns.iter().map(|column| &column.name));
        for (record, person) in results.records.iter().zip(Sample::of(results).people) {
            let rules = exclusions.reasons(&person, &study.questionnaire);
            let mut reasons: Vec<&str> = rules.iter().map(|rule| rule.key()).collect();
            reasons.extend(person.responses.is_empty().then_some("incomplete"));
            let reasons = reasons.join(" ");
            let mut write = |row: Row| {
                columns.iter().for_each(|column| column.write(&row, &mut sheet));
                sheet.end_row();
            };
            let row = Row::new(results, record, &reasons);
            let rounds = (0..study.rounds()).map(|round| row.in_round(round));
            match self {
                Self::Answers => rounds.filter(|row| row.answers().is_some()).for_each(write),
                Self::Play => rounds.flat_map(play::rows).for_each(write),
                Self::People | Self::Codebook => write(row),
            }
        }
        sheet.finish()
    }

    fn columns(self, study: &Study) -> Vec<Column> {
        let own = match self {
            Self::People => people::columns(study),
            Self::Answers => answers::columns(study),
            Self::Play => play::columns(study.game()),
            Self::Codebook => return Vec::new(),
        };
        let mut columns = people::identity();
        if self != Self::People {
            columns.push(Column::new("arm", "The arm that was played", |row| {
                (&row.arm().name).into()
            }));
            columns.push(Column::new("round", "Its place in the person's order, from 1", |row| {
                (row.round + 1).into()
            }));
        }
        columns.extend(own);
        columns
    }
}

fn codebook(study: &Study) -> String {
    let mut sheet = Sheet::new(["table", "column", "meaning", "values"]);
    for table in Tidy::ALL {
        for Column { name, meaning, values, .. } in table.columns(study) {
            sheet.text(&table.file_name(study.game())).text(&name).text(&meaning).text(&values);
            sheet.end_row();
        }
    }
    sheet.finish()
}
