use std::sync::Arc;

use defense::{Defense, Run};
use study::{Content, GameId};
use yew::{Html, html};

use super::DefenseGame;
use crate::journey::{Screen, Session, Start};

pub struct DefenseScreen;

impl Screen for DefenseScreen {
    const GAME: GameId = GameId::Defense;
    type Game = Run;

    fn content(content: &Content) -> Option<&Arc<Defense>> {
        content.defense()
    }

    fn view(start: Start<Run>, session: Session) -> Html {
        html! { <DefenseGame {start} {session} /> }
    }
}
