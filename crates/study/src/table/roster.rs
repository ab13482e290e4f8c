//! Who is in which arm, and what that says of the design.

use std::collections::HashMap;

use game::{Problem, check_name};

use super::header::Header;
use super::lines::Lines;
use super::{Options, plain, quoted};
use crate::Design;
use crate::sheet::unguarded;

const MOST_ARMS: usize = 8;

#[derive(Default)]
pub struct Roster {
    pub arms: Vec<String>,
    /// For each ID, the arms and lines that it came in.
    people: HashMap<String, Vec<(usize, usize)>>,
    /// The first ID that came in two arms.
    pub crossover: Option<String>,
}

impl Roster {
    pub fn arm(
        &mut self,
        header: &Header,
        lines: &Lines,
        declared: bool,
    ) -> Result<usize, Problem> {
        let name = unguarded(lines.cell(header.arm));
        let exact = self.arms.iter().position(|arm| *arm == name);
        // People type one name in several ways, but a study's arms may differ in case alone.
        let alike = |arm: &String| {
            !declared && plain(arm).trim_end_matches('.') == plain(&name).trim_end_matches('.')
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
                header.place(lines, header.arm)
            );
            return Err(Problem::at("arm", message));
        }
        self.arms.push(name);
        Ok(self.arms.len() - 1)
    }

    pub fn person(
        &mut self,
        header: &Header,
        lines: &Lines,
        arm: usize,
    ) -> Result<String, Problem> {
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

    pub fn design(&self, header: &Header, options: &Options) -> Result<Design, Problem> {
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
}
