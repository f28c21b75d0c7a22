//! The hash as a route. Any text at all parses, so no address can stop the app.

use super::Query;
use crate::storage::Slot;

/// A page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// `#/`, which is plain HTML.
    Lobby,
    /// `#/rules`, which is plain HTML.
    Rules,
    /// A game's set-up or table.
    Game(Slot),
    /// `#/history`
    History,
    /// `#/scoreboard`
    Scoreboard,
    /// `#/settings`
    Settings,
    /// `#/replay`: a game of this device.
    Replay,
    /// `#/watch`: a game carried in the link.
    Watch,
    /// Anything else.
    Unknown,
}

impl Route {
    /// The page and the query that `hash` names.
    pub fn parse(hash: &str) -> (Self, Query) {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let route = match path.trim_matches(['#', '/']) {
            "" => Self::Lobby,
            "rules" => Self::Rules,
            "history" => Self::History,
            "scoreboard" => Self::Scoreboard,
            "settings" => Self::Settings,
            "replay" => Self::Replay,
            "watch" => Self::Watch,
            path => Slot::named(path).map_or(Self::Unknown, Self::Game),
        };
        (route, Query::parse(query))
    }

    /// Whether the page is a table, which has no room for a heading.
    pub(super) fn has_felt(self) -> bool {
        matches!(self, Self::Game(_) | Self::Replay | Self::Watch)
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Lobby => "",
            Self::Rules => "Rules",
            Self::Game(Slot::Caesar) => "Dungeon Cube Caesar",
            Self::Game(Slot::PointMatch) => "Point Match",
            Self::Game(Slot::HighCard) => "High Card",
            Self::Game(Slot::Daily) => "Today’s deal",
            Self::History => "History",
            Self::Scoreboard => "Scoreboard",
            Self::Settings => "Settings",
            Self::Replay | Self::Watch => "Replay",
            Self::Unknown => "No such page",
        }
    }
}
