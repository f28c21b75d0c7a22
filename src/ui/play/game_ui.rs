//! The interface through which the shared pages use a game.

use super::{Contest, Ending, EndingProps, Hint, ReviewStyle, TableParts, TableProps};
use crate::browser::sound::Sound;
use crate::engine::{AnyGame, AnyMove, Playback, Setup, Verdict};
use crate::storage::{Listing, SavedGame};
use crate::ui::Query;
use crate::ui::context::AppContext;
use yew::Html;

/// What the shared pages need from a game in order to play it.
pub trait GameUi: Sync {
    /// The game's short name, such as "Cube Caesar". It must be unique, as it is used for equality.
    fn name(&self) -> &'static str;

    /// The game's own parts of the table, during play or in a replay.
    fn table(&self, props: &TableProps) -> TableParts;

    /// How to present the move that `shown` has just made.
    fn step(&self, shown: &Playback) -> Step;

    /// The query that starts a game with the same dice or cards as `setup`. It has no names in it.
    fn deal(&self, setup: &Setup) -> Query;

    /// The game's name with its main settings, such as "Cube Caesar, 3x3".
    fn describe(&self, setup: &Setup) -> String;

    /// The URL hash of the table while it shows `game`.
    fn address(&self, game: &SavedGame) -> String {
        format!("#/{}", game.slot().name())
    }

    /// The search for a computer player's move or for a hint, if `game` is waiting for one.
    fn search(&self, _game: &AnyGame) -> Option<Search> {
        None
    }
}

/// What the shared pages need from a game in order to show its results: the ending, the history,
/// the review and comparisons with friends. It is a separate trait so that its code can be loaded
/// after the first move.
pub trait ResultsUi: GameUi {
    /// The status or result of `game` for one of its players. `seat` is their index among its
    /// seats, which is 0 for whoever started it.
    fn summary(&self, game: &Listing, seat: usize) -> Summary;

    /// What the history calls a game with this `setup`.
    fn short_name(&self, setup: &Setup) -> String {
        self.describe(setup)
    }

    /// The screen of a game that has just ended.
    fn ending(&self, props: EndingProps) -> Ending;

    /// How a game with this `setup` is reviewed, if it has decisions in it.
    fn review_style(&self, _setup: &Setup) -> Option<&'static ReviewStyle> {
        None
    }

    /// The lines that say how `game` went in a message to a friend, if it has its own way to say that.
    fn share_text(&self, _app: &AppContext, _game: &SavedGame) -> Option<String> {
        None
    }

    /// The offer to put a win in `game` on a scoreboard, if it has one that is not shown there yet.
    fn win_offer(&self, _game: &SavedGame) -> Html {
        Html::default()
    }

    /// How friends compete on the deal of `setup`, if they can.
    fn contest(&self, _setup: &Setup) -> Option<&'static Contest> {
        None
    }
}

// Yew compares props to decide whether to render again.
impl PartialEq for dyn GameUi {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl PartialEq for dyn ResultsUi {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

/// How one move is presented.
#[derive(Default)]
pub struct Step {
    /// What the move did, as sentences for a screen reader.
    pub announcement: Vec<String>,
    /// The sound that it makes.
    pub sound: Option<Sound>,
    /// How long it stays on screen at the normal pace, in milliseconds.
    pub pause_ms: u32,
    /// How many moves are shown together after that pause. With many players it is several.
    pub next_moves: usize,
}

/// One player's game, as the history lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// "Won" or "1 better than par". An unfinished game has none, unless it has a status of its own.
    pub result: Option<String>,
    /// How it counts in the player's totals, if it does.
    pub verdict: Option<Verdict>,
    /// Its length or score in words, such as "12 rounds".
    pub figures: String,
}

impl Summary {
    /// The summary of a game that is simply won or lost, once it has a `verdict`.
    pub fn new(verdict: Option<Verdict>, figures: String) -> Self {
        let word = |verdict| match verdict {
            Verdict::Won => "Won",
            Verdict::Even => "Even",
            _ => "Lost",
        };
        Self { result: verdict.map(word).map(str::to_owned), verdict, figures }
    }
}

/// A long computation that does a small slice of its work at each call, so that the page stays
/// responsive. It returns `None` until it is done.
pub type Search = Box<dyn FnMut() -> Option<SearchResult>>;

/// What a [`Search`] finds.
pub enum SearchResult {
    /// A computer player's move.
    Move(AnyMove),
    /// The coach's advice.
    Hint(Hint),
}
