//! The state of a bench, and what can be done to it.

use defense::{Defense, Director};
use dungeon::Dungeon;
use game::{Document, Problem};
use serde::Serialize;
use serde_json::Value;
use study::{Content, GameId, Maker};

use super::history::{Sheet, Work};
use crate::browser::storage;

pub enum Action {
    /// A change, with its name for the undo button.
    Edit(String, Box<dyn FnOnce(&mut Sheet)>),
    Undo,
    Redo,
    /// A file or a link could not be opened.
    Refuse(Problem),
    /// Another tab may have changed the work.
    Reload,
}

impl Action {
    /// Puts other content on the bench. It is undone like any edit.
    pub fn open(source: &str, content: &Content, maker: Maker) -> Self {
        let opened = sheet(content, maker);
        Self::Edit(format!("open {source}"), Box::new(move |sheet| *sheet = opened))
    }
}

#[derive(Clone)]
pub struct Desk {
    pub game: GameId,
    pub work: Work,
    /// The sheet's content, or its first fault.
    pub content: Result<Content, Problem>,
    pub refusal: Option<Problem>,
    /// What was last done.
    pub news: String,
}

pub fn value(of: &impl Serialize) -> Value {
    serde_json::to_value(of).expect("content is plain values")
}

fn sheet(content: &Content, maker: Maker) -> Sheet {
    let content = match content {
        Content::Dungeon(dungeon) => value(dungeon),
        Content::Defense(defense) => value(defense),
    };
    Sheet { maker, before: content.clone(), content }
}

pub fn parse(game: GameId, content: &Value) -> Result<Content, Problem> {
    let json = content.to_string();
    let parsed = match game {
        GameId::Dungeon => Dungeon::from_json(&json).map(|d| Content::Dungeon(d.into())),
        GameId::Defense => Defense::from_json(&json).map(|d| Content::Defense(d.into())),
    };
    parsed.map_err(|problem| match problem.message.ends_with("expected a number") {
        true => Problem::at(problem.field, "must be a number"),
        false => problem,
    })
}

fn place(game: GameId) -> String {
    format!("bench/{}/work", game.key())
}

impl Desk {
    /// Kept work that cannot be read stays where it is until the first edit.
    pub fn load(game: GameId) -> Self {
        let kept = storage::load::<Work>(&place(game)).transpose();
        let refusal = kept
            .as_ref()
            .err()
            .map(|problem| Problem::at("the work that this browser kept", problem.to_string()));
        let work = kept.ok().flatten().unwrap_or_else(|| {
            let key = if game == GameId::Dungeon { "untuned" } else { "scripted" };
            let (content, maker) = game.shipped(key).expect("it is shipped");
            Work::new(sheet(&content, maker))
        });
        Self { game, content: parse(game, &work.sheet.content), work, refusal, news: String::new() }
    }

    /// A tower defense shows its maker by its director.
    pub fn maker(&self) -> Maker {
        match &self.content {
            Ok(Content::Defense(game)) if game.director == Director::Scripted => Maker::Script,
            Ok(Content::Defense(_)) => Maker::Agent,
            _ => self.work.sheet.maker,
        }
    }

    #[must_use]
    pub fn after(mut self, action: Action) -> Self {
        let news = match action {
            Action::Refuse(problem) => return Self { refusal: Some(problem), ..self },
            Action::Reload => {
                let kept = Self::load(self.game);
                return if kept.work == self.work { self } else { kept };
            }
            Action::Undo => self.work.undo().map(|label| format!("Undone: {label}")),
            Action::Redo => self.work.redo().map(|label| format!("Redone: {label}")),
            Action::Edit(label, change) => {
                let mut sheet = self.work.sheet.clone();
                change(&mut sheet);
                (sheet != self.work.sheet).then(|| {
                    self.work.edit(label.clone(), sheet);
                    format!("Done: {label}")
                })
            }
        };
        self.refusal = None;
        let Some(news) = news else { return self };
        storage::save(&place(self.game), &self.work);
        Self { content: parse(self.game, &self.work.sheet.content), news, ..self }
    }
}
