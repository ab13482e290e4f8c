//! What Playtune's own table of answers says about its study, so that it gives the same analysis.

use game::{Problem, check_range};

use super::cell::whole;
use super::header::Header;
use super::lines::Lines;
use super::{LOWEST, Options, quoted};
use crate::sheet::unguarded;

#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    pub lowest: i32,
    /// The control arm's name.
    pub control: String,
    pub primary: Option<String>,
    pub margin: f64,
    pub closed: bool,
}

impl Declared {
    /// From the current row, if the table has all these columns.
    pub(super) fn read(
        header: &Header,
        lines: &Lines,
        options: &Options,
    ) -> Result<Option<Self>, Problem> {
        let names = ["questionnaire", "scale_lowest", "control_arm", "primary", "margin", "closed"];
        let cells = names.map(|name| Some(unguarded(lines.cell(header.column(name).ok()??))));
        let [Some(name), Some(lowest), Some(control), Some(primary), Some(margin), Some(closed)] =
            cells
        else {
            return Ok(None);
        };
        if options.questionnaire.is_none() && name != header.questionnaire.name {
            let message =
                format!("these are answers to {}; give that questionnaire's file", quoted(&name));
            return Err(Problem::at("questionnaire", message));
        }
        let wrong = |name: &str, cell: &str, wanted: &str| {
            let (line, cell) = (lines.number, quoted(cell));
            Problem::new(format!("line {line} has {cell} under “{name}”, which must be {wanted}"))
        };
        let components = &header.questionnaire.components;
        if !primary.is_empty() && components.iter().all(|component| component.key != primary) {
            return Err(wrong("primary", &primary, "empty or a component's key"));
        }
        let points = margin.replace(',', ".").parse().ok();
        let points = points.filter(|&points| check_range("", points, 0.01..=10.0).is_ok());
        Ok(Some(Self {
            lowest: whole(&lowest)
                .filter(|lowest| LOWEST.contains(lowest))
                .ok_or_else(|| wrong("scale_lowest", &lowest, "a small whole number"))?,
            control,
            primary: Some(primary).filter(|key| !key.is_empty()),
            margin: points.ok_or_else(|| wrong("margin", &margin, "from 0.01 to 10"))?,
            closed: whole(&closed).ok_or_else(|| wrong("closed", &closed, "1 or 0"))? != 0,
        }))
    }
}
