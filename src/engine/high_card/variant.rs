//! What differs between the games that share the play of hands.

use super::coach::Reason;
use super::players::Simulation;
use super::prizes::{Prizes, Style};
use super::{Card, Event, HighCard, Mode, Settings, Thinker, View, most_hands::MostHands};
use crate::engine::coach::Mistake;

/// The scoring, opponents and coach of one game. [`MostHands`] is Classic and Tactics, and
/// [`Prizes`] is Prizes.
pub(crate) trait Variant {
    /// The prize of each hand, if hands have prizes.
    fn prizes(&self, _settings: &Settings) -> Vec<i8> {
        Vec::new()
    }

    /// What `seat` has scored in the whole game.
    fn points(&self, game: &HighCard, seat: usize) -> i32;

    /// What `seat` has scored in `round`, counting from 1.
    fn round_points(&self, game: &HighCard, round: usize, seat: usize) -> i32;

    /// The sum of everyone's points in a whole round.
    fn points_in_a_round(&self, game: &HighCard) -> i32;

    /// The name of the computer at this `index` among the computers.
    fn computer_name(&self, settings: &Settings, index: usize) -> String;

    /// The computer in `seat`, about to choose a card, unless cards are not chosen.
    fn computer(&self, game: &HighCard, seat: usize) -> Option<Thinker>;

    /// How each seat plays, if everyone is told that. Otherwise a search infers it from the cards played.
    fn known_styles(&self, _game: &HighCard) -> Option<[Style; 4]> {
        None
    }

    /// What plays a sampled deal to its end, to find the card with the most points.
    fn simulation(&self, view: &View) -> Box<dyn Simulation>;

    /// The reason for a hint of `card`, if the scoring gives one of its own.
    fn reason(&self, _view: &View, _card: Card) -> Option<Reason> {
        None
    }

    /// The smallest margin of error of a review, in points. The standard error does not cover a
    /// wrong guess about how the opponents play.
    fn least_noise(&self) -> f64;

    /// Why `played` is worse than `best`, if a plain reason fits.
    fn mistake(&self, view: &View, played: Card, best: Card) -> Option<Mistake>;

    /// The transcript's text about the score after `event`.
    fn transcript(&self, game: &HighCard, event: Event) -> String;
}

/// Names a [`Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    MostHands,
    Prizes,
}

impl Scoring {
    pub(super) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic | Mode::Tactics(_) => Self::MostHands,
            Mode::Prizes(_) => Self::Prizes,
        }
    }

    pub(super) fn variant(self) -> &'static dyn Variant {
        match self {
            Self::MostHands => &MostHands,
            Self::Prizes => &Prizes,
        }
    }
}
