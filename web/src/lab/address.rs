//! A lab's address, which holds its settings and the lesson around them.
//!
//! | The query | Opens |
//! |---|---|
//! | `seed=…` | The full lab |
//! | `draft=LESSON` | The full lab, with the lesson ready to edit |
//! | `lesson=LESSON&seed=…` | The lesson, with what its student has changed |

use std::rc::Rc;

use game::{Document, Problem};
use study::GameId;

use super::lesson::{Keys, Lesson, ready};
use crate::browser::route::Route;

/// All that a visitor can set in one lab.
pub trait Addressed: Sized {
    const GAME: GameId;

    /// What an address leaves out takes its default.
    fn from_route(route: &Route) -> Result<Self, Problem>;

    fn route(&self) -> Route;
}

#[derive(Clone, PartialEq)]
pub(super) enum Role {
    Visitor,
    Teacher(Rc<Lesson>),
    Student(Rc<Lesson>),
}

#[derive(Clone, PartialEq)]
pub struct Address {
    pub(super) game: GameId,
    pub(super) role: Role,
    /// The settings as they stand.
    settings: Route,
    /// The lesson as it was opened, and what stood for it in the address.
    opened: Option<(Rc<Lesson>, String)>,
}

fn lab(game: GameId) -> Route {
    Route::to(&format!("lab/{}", game.key()))
}

fn written<'a>(route: Route, keys: impl IntoIterator<Item = (&'a String, &'a String)>) -> Route {
    keys.into_iter().fold(route, |route, (name, value)| route.with(name, value))
}

fn read<S: Addressed>(keys: &Keys) -> Result<S, Problem> {
    S::from_route(&written(lab(S::GAME), keys))
}

fn keys_of(settings: &impl Addressed) -> Keys {
    settings.route().pairs().collect()
}

impl Address {
    /// The full lab's.
    pub fn of<S: Addressed>(settings: &S) -> Self {
        Self { game: S::GAME, role: Role::Visitor, settings: settings.route(), opened: None }
    }

    pub fn open<S: Addressed>(route: &Route) -> Result<(Self, S), Problem> {
        let Some(token) = route.get("lesson").or_else(|| route.get("draft")) else {
            return S::from_route(route).map(|settings| (Self::of(&settings), settings));
        };
        let mut lesson =
            ready::named(S::GAME, &token).map_or_else(|| Lesson::from_link(&token), Ok)?;
        lesson.settings = keys_of(&read::<S>(&lesson.settings)?);
        let mut keys = lesson.settings.clone();
        keys.extend(route.pairs());
        keys.retain(|_, value| !value.is_empty());
        let lesson = Rc::new(lesson);
        let role = match route.get("lesson") {
            Some(_) => {
                lesson.pin(&mut keys);
                Role::Student(lesson.clone())
            }
            None => Role::Teacher(lesson.clone()),
        };
        let settings = read(&keys)?;
        Ok((Self { role, opened: Some((lesson, token)), ..Self::of(&settings) }, settings))
    }

    pub fn is_a_students(&self) -> bool {
        matches!(self.role, Role::Student(_))
    }

    /// The settings, with the teacher's values in place of any that a student cannot change.
    pub fn admit<S: Addressed>(&self, settings: S) -> Result<S, Problem> {
        let Role::Student(lesson) = &self.role else { return Ok(settings) };
        let mut keys = keys_of(&settings);
        lesson.pin(&mut keys);
        read(&keys)
    }

    /// Puts these settings in the address bar.
    pub fn remember(&mut self, settings: &impl Addressed) {
        self.settings = settings.route();
        self.route().remember();
    }

    /// The same settings for someone else.
    pub(super) fn with_role(&self, role: Role) -> Self {
        Self { role, ..self.clone() }
    }

    /// Where a lesson begins, for a student (`lesson`) or to be edited (`draft`).
    pub(super) fn start(&self, key: &str, lesson: &Lesson) -> Route {
        let token = match &self.opened {
            Some((opened, token)) if **opened == *lesson => token.clone(),
            _ => lesson.to_link(),
        };
        lab(self.game).with(key, token)
    }

    /// A teacher's draft with the settings as they stand.
    pub(super) fn finish(&self, draft: &Lesson) -> Lesson {
        Lesson { settings: self.settings.pairs().collect(), ..draft.clone() }
    }

    pub(super) fn route(&self) -> Route {
        match &self.role {
            Role::Visitor => self.settings.clone(),
            Role::Teacher(draft) => self.start("draft", &self.finish(draft)),
            // A setting that has gone back to its default is written as empty.
            Role::Student(lesson) => {
                let (theirs, empty) = (&lesson.settings, String::new());
                let ours: Keys = self.settings.pairs().collect();
                let changed = ours.iter().filter(|(name, to)| theirs.get(*name) != Some(to));
                let gone = theirs.keys().filter(|name| !ours.contains_key(*name));
                written(self.start("lesson", lesson), changed.chain(gone.map(|n| (n, &empty))))
            }
        }
    }
}
