//! The interface through which the shared pages use a game.

use super::{Contest, Ending, EndingProps, Hint, ReviewStyle, SetupProps, TableParts, TableProps};
use crate::browser::sound::Sound;
use crate::engine::{AnyGame, AnyMove, Playback, Setup, Verdict};
use crate::storage::Listing;
use crate::ui::Query;
use yew::prelude::*;

/// What it takes to play a game.
pub trait GameUi: Sync {
    /// "Cube Caesar". No two games have the same.
    fn name(&self) -> &'static str;

    /// The page that comes before a game, usually a set-up form.
    fn start_page(&self, props: SetupProps) -> Html;

    /// The game's own parts of the table, during play or in a replay.
    fn table(&self, props: &TableProps) -> TableParts;

    /// How to present the move that `shown` has just made.
    fn step(&self, shown: &Playback) -> Step;

    /// The query that starts a game with the same dice or cards as `setup`. It has no names in it.
    fn deal(&self, setup: &Setup) -> Query;

    /// The game with what sets `setup` apart: "Cube Caesar, 3x3".
    fn describe(&self, setup: &Setup) -> String;

    /// The search for a computer player's move or for a hint, if `game` is waiting for one.
    fn search(&self, _game: &AnyGame) -> Option<Search> {
        None
    }
}

/// What it takes to show a game afterwards: its ending, its history, its review and its contests.
pub trait ResultsUi: GameUi {
    /// How `game` stands or ended for one of its players. The host's `seat` is 0.
    fn summary(&self, game: &Listing, seat: usize) -> Summary;

    /// The screen of a game that has just ended.
    fn ending(&self, props: EndingProps) -> Ending;

    /// How a game with this `setup` is reviewed, if it has decisions in it.
    fn review_style(&self, _setup: &Setup) -> Option<&'static ReviewStyle> {
        None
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
    /// How many moves are shown together after that pause. At a large table it is several.
    pub next_moves: usize,
}

/// One player's game, as the history lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// "Won" or "1 better than par". An unfinished game has none, unless it has a status of its own.
    pub result: Option<String>,
    /// How it counts in the player's totals, if it does.
    pub verdict: Option<Verdict>,
    /// "12 rounds".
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
