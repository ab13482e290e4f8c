//! What a link to a game or to its bench asks for.

use defense::Defense;
use dungeon::Dungeon;
use game::Problem;
use percent_encoding::percent_decode_str;

use crate::{Content, GameId, Maker, Playable};

/// The content that a link names or carries, not yet opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayLink {
    /// `content=NAME`.
    Shipped(String),
    /// `link=DATA`, and what `by` says of its maker.
    Carried(String, Maker),
}

impl Default for PlayLink {
    /// What `#/play/GAME` opens with no query.
    fn default() -> Self {
        Self::Shipped("tuned".to_owned())
    }
}

impl PlayLink {
    /// From the parameters of an address, if they name or carry anything.
    pub fn from_query(get: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let maker = match get("by").as_deref() {
            Some("agent") => Maker::Agent,
            Some("script") => Maker::Script,
            _ => Maker::Unknown,
        };
        let carried = get("link").map(|packed| Self::Carried(packed, maker));
        carried.or_else(|| get("content").map(Self::Shipped))
    }

    /// Opens what someone pasted or typed: a whole link, its query alone, or a shipped name.
    ///
    /// ```
    /// # use study::{GameId, Maker, PlayLink};
    /// let maker = |text| PlayLink::read(GameId::Dungeon, text).map(|(_, maker)| maker);
    /// assert_eq!(maker(" scripted "), Ok(Maker::Script));
    /// assert_eq!(maker("https://lab.example/?a=b#/play/dungeon?seed=1&content=scripted"), Ok(Maker::Script));
    /// assert_eq!(maker("https://lab.example/#/play/dungeon"), Ok(Maker::Agent));
    /// assert!(maker("#/play/defense?content=tuned").unwrap_err().message.contains("other game"));
    /// assert!(maker("https://lab.example/").unwrap_err().message.contains("whole play link"));
    /// ```
    pub fn read(game: GameId, text: &str) -> Result<(Content, Maker), Problem> {
        let address = text.trim().rsplit('#').next().unwrap_or_default();
        let (path, query) = address.split_once('?').unwrap_or((address, address));
        let mut segments = path.trim_end_matches('/').rsplit('/');
        let named = segments.next().and_then(GameId::from_key);
        if named.is_some_and(|named| named != game) {
            return Err(Problem::new("this link is for the other game"));
        }
        let get = |name: &str| {
            let value = query.split('&').find_map(|p| p.strip_prefix(name)?.strip_prefix('='))?;
            Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
        };
        match Self::from_query(get) {
            Some(link) => link.open(game),
            None if named.is_some() && segments.next() == Some("play") => {
                Self::default().open(game)
            }
            None => game.shipped(address).ok_or_else(|| {
                Problem::new("must name shipped content, such as tuned, or be a whole play link")
            }),
        }
    }

    pub fn open(&self, game: GameId) -> Result<(Content, Maker), Problem> {
        match game {
            GameId::Dungeon => self.open_as::<Dungeon>(),
            GameId::Defense => self.open_as::<Defense>(),
        }
    }

    /// As [`PlayLink::open`], without linking the other game.
    pub fn open_as<C: Playable>(&self) -> Result<(Content, Maker), Problem> {
        match self {
            Self::Carried(packed, maker) => Ok((C::from_link(packed)?.into(), *maker)),
            Self::Shipped(key) => C::shipped(key)
                .ok_or_else(|| Problem::new(format!("Playtune has nothing called “{key:.60}”"))),
        }
    }
}
