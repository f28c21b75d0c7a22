//! Parsing the URL's hash into a route. Parsing never fails, so no URL can crash the app.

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
    /// `#/puzzles`: the course.
    Course,
    /// `#/calendar`
    Calendar,
    /// `#/more`: a game's ways to play.
    More,
    /// `#/friends`
    Friends,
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
    /// `#/check`: the page that checks a C program's output.
    Check,
    /// Anything else.
    Unknown,
}

/// The path of each page that is not a game.
const PAGES: [(&str, Route); 12] = [
    ("puzzles", Route::Course),
    ("calendar", Route::Calendar),
    ("more", Route::More),
    ("friends", Route::Friends),
    ("rules", Route::Rules),
    ("history", Route::History),
    ("scoreboard", Route::Scoreboard),
    ("settings", Route::Settings),
    ("replay", Route::Replay),
    ("watch", Route::Watch),
    ("beat", Route::Beat),
    ("check", Route::Check),
];

impl Route {
    /// The page and the query in `hash`, ignoring text that a message or a tracker has appended.
    pub fn parse(hash: &str) -> (Self, Query) {
        let hash = trim_punctuation(hash);
        let (path, query) = hash.split_once(['?', '&']).unwrap_or((hash, ""));
        let route = Self::at(path.trim_start_matches(['#', '/']));
        (route, Query::parse(query).without_trailing_text())
    }

    /// The page with the longest name that `path` starts with, since any text may follow a link.
    /// `scripts/boot.js` applies the same rule to the lobby and the rules.
    fn at(path: &str) -> Self {
        if !path.starts_with(|first: char| first.is_ascii_alphanumeric()) {
            return Self::Lobby;
        }
        let games = Slot::all().map(|slot| (slot.name(), Self::Game(slot)));
        let matches = PAGES.into_iter().chain(games).filter(|(name, _)| path.starts_with(name));
        matches.max_by_key(|(name, _)| name.len()).map_or(Self::Unknown, |(_, route)| route)
    }
}
