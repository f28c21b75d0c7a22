//! The hash as a route. Any text at all parses, so no address can stop the app.

use super::Query;
use super::query::trim_punctuation;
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
    /// `#/beat`: a friend's score, carried in the link.
    Beat,
    /// `#/check`: the referee.
    Check,
    /// Anything else.
    Unknown,
}

impl Route {
    /// The page and the query that `hash` names, less what a sentence or a tracker has added.
    pub fn parse(hash: &str) -> (Self, Query) {
        let hash = trim_punctuation(hash);
        let (path, query) = hash.split_once(['?', '&']).unwrap_or((hash, ""));
        let route = match trim_punctuation(path).trim_matches(['#', '/']) {
            "" => Self::Lobby,
            "rules" => Self::Rules,
            "history" => Self::History,
            "scoreboard" => Self::Scoreboard,
            "settings" => Self::Settings,
            "replay" => Self::Replay,
            "watch" => Self::Watch,
            "beat" => Self::Beat,
            "check" => Self::Check,
            path => Slot::named(path).map_or(Self::Unknown, Self::Game),
        };
        (route, Query::parse(query))
    }
}
