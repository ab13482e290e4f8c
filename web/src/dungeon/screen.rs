use std::sync::Arc;

use dungeon::{Dungeon, Run};
use study::{Content, GameId};
use yew::{Html, html};

use super::DungeonGame;
use crate::journey::{Screen, Session, Start};

pub struct DungeonScreen;

impl Screen for DungeonScreen {
    const GAME: GameId = GameId::Dungeon;
    type Game = Run;

    fn content(content: &Content) -> Option<&Arc<Dungeon>> {
        content.dungeon()
    }

    fn view(start: Start<Run>, session: Session) -> Html {
        html! { <DungeonGame {start} {session} /> }
    }
}
