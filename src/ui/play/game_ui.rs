//! The one interface through which the shared code reaches a game.

use super::{Contest, Ending, EndingProps, Hint, Position, ReviewStyle, SetupProps, TableProps};
use crate::browser::sound::Sound;
use crate::engine::{AnyGame, AnyMove, Game, Playback, Setup, Verdict};
use crate::storage::{Listing, Pace, SavedGame, Slot, Store};
use crate::ui::components::{Button, Portal};
use crate::ui::context::AppContext;
use crate::ui::{Query, Services};
use yew::prelude::*;

/// A game as the site needs it. Only the first group of methods has no defaults.
pub trait GameUi: Sync {
    /// Its table, whose name is also its route.
    fn slot(&self) -> Slot;
    /// "Dungeon Cube Caesar".
    fn title(&self) -> &'static str;
    /// The page before a game.
    fn setup_page(&self, props: SetupProps) -> Html;
    /// The felt, live or in a replay.
    fn table(&self, props: TableProps) -> Html;
    /// What the move before the cursor of `shown` did, as sentences to be read out.
    fn announce(&self, shown: &Playback) -> Vec<String>;
    /// The query that fills in the set-up with the deal of `setup`, and with no name.
    fn deal(&self, setup: &Setup) -> Query;
    /// Every name that [`deal`](Self::deal) may give. A link's checksum covers these alone.
    fn deal_names(&self) -> &'static [&'static str];
    /// The figures of `game` in the history: "12 rounds".
    fn figures(&self, game: &Listing) -> String;

    // At the table.

    /// The sound of the move before the cursor of `shown`.
    fn sound(&self, _shown: &Playback) -> Option<Sound> {
        None
    }

    /// How long to dwell on `shown` at the normal pace, in milliseconds.
    fn dwell_ms(&self, _shown: &Playback) -> u32 {
        650
    }

    /// How many moves to show at the tick after `shown`.
    fn stride(&self, _shown: &Playback) -> usize {
        1
    }

    /// Whether `shown` is a result that a run of presses should stop at, though the game goes on.
    fn is_pause(&self, _shown: &Playback) -> bool {
        false
    }

    /// What the table says throughout `game`: "Practice".
    fn remark(&self, _app: &AppContext, _game: &SavedGame) -> Option<&'static str> {
        None
    }

    /// What to ask before the move `next` is made in `game`.
    fn confirmation(&self, _game: &AnyGame, _next: AnyMove) -> Option<Confirmation> {
        None
    }

    /// What a computer or the coach has to think about in `game`.
    fn thought(&self, _game: &AnyGame) -> Option<Thought> {
        None
    }

    /// How `game` ended, as the table puts it.
    fn verdict(&self, game: &AnyGame) -> Option<Verdict> {
        game.outcome()
    }

    /// What a finished game shows and offers.
    fn ending(&self, props: EndingProps) -> Ending {
        let label = if props.game.has_friends() { "Rematch" } else { "Play again" };
        Ending {
            on_felt: Html::default(),
            main: html! { <Button {label} primary=true onclick={props.play_again} /> },
            secondary: html! { <Button label="New set-up" onclick={props.leave} /> },
        }
    }

    /// Another game like `game`.
    fn rematch(&self, services: &Services, game: &SavedGame) -> SavedGame {
        let setup = game.record.game().setup().reseeded((services.random)());
        services.rematch(game, setup)
    }

    /// How a game with this `setup` is reviewed, if it has decisions in it.
    fn review_style(&self, _setup: &Setup) -> Option<&'static ReviewStyle> {
        None
    }

    /// How friends compete on the deal of `setup`, if they can.
    fn contest(&self, _setup: &Setup) -> Option<&'static Contest> {
        None
    }

    // On other pages.

    /// "Cube Caesar".
    fn short_title(&self) -> &'static str {
        self.title()
    }

    /// A game with what sets it apart: "Cube Caesar, 3x3".
    fn describe(&self, _setup: &Setup) -> String {
        self.short_title().to_owned()
    }

    /// Where the dice or cards of `setup` came from: "Seed 42".
    fn origin(&self, setup: &Setup) -> String {
        format!("Seed {}", self.deal(setup).value("seed"))
    }

    /// The page's title, with this `query` and perhaps a `game` on the table.
    fn page_title(&self, _app: &AppContext, _query: &Query, _game: Option<&Setup>) -> String {
        self.title().to_owned()
    }

    /// Whether `game` is still what someone who comes to the table expects.
    fn is_current(&self, _app: &AppContext, _game: &Listing) -> bool {
        true
    }

    /// Whether `game`, which is in progress, is what a link with this `query` would start.
    fn is_asked_for(&self, query: &Query, game: &Listing) -> bool {
        query.get("friend").is_none()
            && game.owners.len() == 1
            && query.agrees_with(&self.deal(&game.setup), self.deal_names())
    }

    /// Why someone sent a game of this `setup` might not want to watch it yet.
    fn spoiler(&self, _app: &AppContext, _setup: &Setup) -> Option<&'static str> {
        None
    }

    /// Where `game` stands, for the lobby: "round 3".
    fn progress(&self, game: &Listing) -> String {
        format!("round {}", game.standing.progress + 1)
    }

    /// What is live on the game's card in the lobby.
    fn lobby(&self, app: &AppContext) -> Html {
        let game = app.store.in_progress(self.slot(), &app.player);
        let label = game.map(|game| format!("Continue · {}", self.progress(&game)));
        html! { <Portal host={format!("live-{}", self.slot().0)}>{ label }</Portal> }
    }

    /// How a finished `game` came out, in a word or two, and as it counts, if it does.
    fn result(&self, game: &Listing) -> (String, Option<Verdict>) {
        let word = match game.verdict {
            Some(Verdict::Won) => "Won",
            Some(Verdict::Even) => "Even",
            _ => "Lost",
        };
        (word.to_owned(), game.verdict)
    }

    /// `game` as it went for its friend of this `number`, from 0.
    fn as_friend(&self, _game: &Listing, _number: usize) -> Option<Listing> {
        None
    }

    /// The current and the longest streak of the player, if they are not runs of wins.
    fn streaks(&self, _app: &AppContext) -> Option<[Tally; 2]> {
        None
    }

    /// Whether `game`, which is unfinished, still counts although it is not in progress.
    fn stays_open(&self, _game: &Listing) -> bool {
        false
    }

    /// A panel for the history, from whichever of `games` are its own.
    fn history_panel(&self, _store: &Store, _games: &[&Listing]) -> Html {
        Html::default()
    }
}

impl dyn GameUi + '_ {
    /// How long to dwell on `shown` at this `pace`, in milliseconds.
    pub(super) fn paced_dwell_ms(&self, shown: &Playback, pace: Pace) -> u32 {
        let normal = self.dwell_ms(shown);
        match pace {
            Pace::Relaxed => normal * 8 / 5,
            Pace::Normal => normal,
            Pace::Brisk => normal * 2 / 5,
            Pace::Instant => normal / 4,
        }
    }

    /// Shows the next move of `position`, or at a large table the next few.
    pub(super) fn tick(&self, position: &mut Position) {
        position.seek(position.cursor() + self.stride(&position.shown));
    }
}

impl PartialEq for dyn GameUi {
    fn eq(&self, other: &Self) -> bool {
        self.slot() == other.slot()
    }
}

/// A question that holds a move back until it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// "Quit this game?"
    pub question: &'static str,
    /// What going ahead would mean.
    pub detail: &'static str,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
}

/// Thinking that does a slice of its work at each call, until it has an idea.
pub type Thought = Box<dyn FnMut() -> Option<Idea>>;

/// What comes of a [`Thought`].
pub enum Idea {
    /// A computer's move.
    Move(AnyMove),
    /// The coach's advice.
    Hint(Hint),
}

/// A figure of the history, and what it counts.
pub type Tally = (usize, &'static str);
