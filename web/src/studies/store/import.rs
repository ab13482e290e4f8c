//! Result files that people handed in.

use game::{Document, Problem};
use gloo::file::File;
use study::{HandIn, Merged, Record};

use super::{Durable, Shelf, Source};
use crate::browser::files;

/// What became of a file that was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub source: Source,
    pub receipt: String,
    pub merged: Merged,
    pub durable: Durable,
}

/// Imports a file `into` one study, or else into the study that the file itself names.
pub async fn import(file: &File, into: Option<&Source>) -> Result<Imported, Problem> {
    let file = files::read(file, HandIn::from_json).await.map_err(|problem| {
        Problem::new(format!("this is not a participant's result file, or is damaged ({problem})"))
    })?;
    let shelf = if file.study.is_some() { Shelf::Browser } else { Shelf::Collector };
    let source = into.cloned().unwrap_or_else(|| Source { shelf, id: file.study_id.clone() });
    if source.id != file.study_id {
        return Err(Problem::new("this file is from another study"));
    }
    let receipt = Record::receipt(&file.record.key);
    let (merged, durable) = source.take(file).await.map_err(|problem| match (into, shelf) {
        (None, Shelf::Collector) => {
            Problem::new(format!("this file belongs to a study on a collector: {problem}"))
        }
        _ => problem,
    })?;
    Ok(Imported { source, receipt, merged, durable })
}
