//! An analysis for a terminal.

use study::analysis::{Analysis, Grid};
use study::wording::plural;

pub fn write(analysis: &Analysis, notes: &[String]) -> String {
    let mut answer = analysis.summary.clone();
    if analysis.provisional {
        answer.push("These verdicts are provisional: the study is still open.".to_owned());
    }
    if analysis.simulated > 0 {
        let people = plural(analysis.simulated as usize, "participant is", "participants are");
        answer.push(format!("{people} simulated."));
    }
    let mut blocks = vec![answer, notes.to_vec(), align(&analysis.scores_grid())];
    blocks.extend(analysis.test_grids().iter().map(align));
    let verdicts = analysis.components.iter().flat_map(|finding| {
        let sentences = finding.comparisons().iter().map(|test| &test.sentence);
        sentences
            .chain(&finding.alpha_note)
            .map(|sentence| format!("{}: {sentence}", finding.label))
    });
    blocks.push(verdicts.collect());
    blocks.push(align(&analysis.flow_grid()));
    let caught = analysis.exclusions.iter().filter(|caught| caught.people > 0).map(|caught| {
        let people = plural(caught.people as usize, "person", "people");
        let fate = if caught.on { "Excluded" } else { "Kept" };
        format!("{fate}: {people} who {} ({}).", caught.rule.meaning(), caught.rule.key())
    });
    blocks.push(caught.collect());
    blocks.extend(analysis.play.iter().map(|fared| align(&fared.grid(None))));
    if let Some(guesses) = &analysis.guesses {
        blocks.push([align(&guesses.grid()), vec![guesses.sentence.clone()]].concat());
    }
    blocks.push(vec!["Methods".to_owned(), analysis.methods.clone()]);
    // Names come from files, and must not steer the terminal.
    let plain = |line: &String| line.replace(char::is_control, " ");
    let blocks = blocks.iter().filter(|lines| !lines.is_empty());
    let blocks = blocks.map(|lines| lines.iter().map(plain).collect::<Vec<_>>().join("\n"));
    blocks.collect::<Vec<_>>().join("\n\n")
}

/// No lines for a table with no rows.
fn align(grid: &Grid) -> Vec<String> {
    let rows = || [&grid.head].into_iter().chain(&grid.rows);
    let width = |column: usize| rows().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..grid.head.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let rest =
            row.iter().zip(&widths).skip(1).map(|(cell, &width)| format!("  {cell:>width$}"));
        format!("{:1$}", row[0], widths[0]) + &rest.collect::<String>()
    };
    let lines = [grid.title.clone()].into_iter().chain(rows().map(line));
    lines.filter(|_| !grid.rows.is_empty()).collect()
}
