//! The service behind the results page. It keeps the records, so the page holds only what it shows.

mod blob;
mod messages;
mod text;

use game::{Document, Problem, Replay, Service};
use study::analysis::{Analysis, Exclusions, Rule, Sample};
use study::{Pile, Record, Results, table};

pub use blob::Handle;
pub use messages::{Choices, PAGE, People, Reply, Report, Request, Row};
pub use text::decode;

#[derive(Default)]
pub struct Analyst {
    pile: Pile,
    pages: Vec<Record>,
    table: Option<table::Table>,
    results: Option<Results>,
    /// Everyone, as the last analysis judged them.
    judged: Vec<Vec<Rule>>,
    exclusions: Option<Exclusions>,
}

impl Service for Analyst {
    const NAME: &'static str = "analyst";

    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request) -> Result<Reply, Problem> {
        match request {
            Request::File { file, alone, options } => self.read(&file.text()?, alone, &options),
            Request::Json(json) => self.pile.add(&json).map(|()| Reply::Taken),
            Request::Page(json) => {
                let page: Vec<Record> = serde_json::from_str(&json)
                    .map_err(|_| Problem::new("the collector's reply could not be read"))?;
                let last = page.last().map(|record| record.key.clone());
                self.pages.extend(page);
                Ok(Reply::Page(last, self.pages.len() as u32))
            }
            Request::Details(details) => {
                self.results = Some(details.with_records(std::mem::take(&mut self.pages)));
                Ok(Reply::Taken)
            }
            Request::Analyse(choices) => Ok(Reply::Report(Box::new(self.analyse(choices)?))),
            Request::People { search, page } => self.people(&search, page).map(Reply::People),
            Request::Record(key) => {
                let record = self.results()?.records.iter().find(|record| record.key == key);
                let record = record.ok_or_else(|| Problem::new("there is no such record"))?;
                Ok(Reply::Record(Box::new(record.clone())))
            }
            Request::Replays(most) => self.replays(most as usize).map(Reply::Replays),
            Request::Export(table) => {
                let results = self.results()?;
                Ok(Reply::File(Handle::holding(&match table.zip(self.exclusions.as_ref()) {
                    Some((table, exclusions)) => table.write(results, exclusions),
                    None => results.to_json(),
                })))
            }
        }
    }
}

impl Analyst {
    fn results(&self) -> Result<&Results, Problem> {
        self.results.as_ref().ok_or_else(|| Problem::new("no study is open"))
    }

    fn read(
        &mut self,
        text: &str,
        alone: bool,
        options: &table::Options,
    ) -> Result<Reply, Problem> {
        if Pile::takes(text) {
            return self.pile.add(text).map(|()| Reply::Taken);
        }
        if !alone {
            return Err(Problem::new("this is not a result file, and a table is analysed alone"));
        }
        Ok(table::read(text, options).map_or_else(Reply::Unreadable, |table| {
            self.table = Some(table);
            Reply::Taken
        }))
    }

    fn analyse(&mut self, choices: Choices) -> Result<Report, Problem> {
        if let Some(table) = &self.table {
            let mut sample = table.sample();
            choices.judging.apply(&mut sample)?;
            sample.closed |= choices.closed;
            let exclusions = choices.exclusions.unwrap_or_else(Exclusions::none);
            let analysis = Analysis::of_sample(&sample, &exclusions);
            let (control, notes) = (sample.arms[sample.control].clone(), table.notes.clone());
            return Ok(Report { analysis, exclusions, study: None, control, notes });
        }
        let results = match &mut self.results {
            Some(results) => results,
            none => none.insert(std::mem::take(&mut self.pile).finish()?),
        };
        let exclusions = choices.exclusions.unwrap_or_else(Exclusions::usual);
        results.closed |= choices.closed;
        let (analysis, study) = (Analysis::of_results(results, &exclusions), results.study.clone());
        let people = Sample::of(results).people;
        self.judged =
            people.iter().map(|one| exclusions.reasons(one, &study.questionnaire)).collect();
        self.exclusions = Some(exclusions.clone());
        let control = study.arms[study.control()].name.clone();
        Ok(Report { analysis, exclusions, study: Some(study), control, notes: Vec::new() })
    }

    fn replays(&self, most: usize) -> Result<Vec<(usize, Replay)>, Problem> {
        let Results { study, records, .. } = self.results()?;
        let mut all = Vec::new();
        for (record, _) in records.iter().zip(&self.judged).filter(|(_, why)| why.is_empty()) {
            for (round, arm) in study.order(record.group).into_iter().enumerate() {
                let play = record.play(round).filter(|play| play.outcome().is_some());
                all.extend(play.and_then(|play| Some((arm, play.replay.as_ref()?))));
            }
        }
        let taken = all.len().min(most);
        let spread = (0..taken).map(|n| all[n * all.len() / taken]);
        Ok(spread.map(|(arm, replay)| (arm, replay.clone())).collect())
    }

    /// Those whose pseudonym or arm holds the `search`; "excluded" finds the excluded.
    fn people(&self, search: &str, page: u32) -> Result<People, Problem> {
        let (Results { study, records, .. }, search) =
            (self.results()?, search.trim().to_lowercase());
        let groups: Vec<bool> = (0..study.groups())
            .map(|group| study.group_name(group).to_lowercase().contains(&search))
            .collect();
        let found = records.iter().zip(&self.judged).filter(|(record, reasons)| {
            groups[record.group as usize]
                || record.key.to_lowercase().starts_with(&search)
                || search == "excluded" && !reasons.is_empty()
        });
        let row = |(record, reasons): (&Record, &Vec<Rule>)| Row {
            key: record.key.clone(),
            group: record.group,
            stage: record.stage() as u32,
            simulated: record.simulated,
            excluded_by: reasons.clone(),
        };
        let rows = found.clone().skip((page * PAGE) as usize).take(PAGE as usize).map(row);
        Ok(People { rows: rows.collect(), found: found.count() as u32 })
    }
}
