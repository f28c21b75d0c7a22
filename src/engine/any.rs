//! The three games as one, so that records, storage, links and replay are written once.

use super::caesar::{self, Caesar};
use super::high_card::{self, HighCard};
use super::point_match::{self, Sitting};
use super::{Game, IllegalMove, Turn, Verdict};

/// Declares an enum with a variant for each game, and the conversions into it.
macro_rules! one_of_three {
    ($(#[$meta:meta])* $name:ident($caesar:ty, $point_match:ty, $high_card:ty)) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            /// Of Dungeon Cube Caesar.
            Caesar($caesar),
            /// Of Point Match.
            PointMatch($point_match),
            /// Of High Card.
            HighCard($high_card),
        }
        one_of_three!(@from $name: Caesar($caesar) PointMatch($point_match) HighCard($high_card));
    };
    (@from $name:ident: $($variant:ident($inner:ty))*) => {$(
        impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

one_of_three! {
    /// The state of any game.
    AnyGame(Caesar, Sitting, HighCard)
}
one_of_three! {
    /// The settings of any game.
    Setup(caesar::Settings, point_match::Settings, high_card::Settings)
}
one_of_three! {
    /// A move of any game.
    #[derive(Copy)]
    AnyMove(caesar::Move, point_match::Move, high_card::Move)
}
one_of_three! {
    /// An event of any game.
    #[derive(Copy)]
    AnyEvent(caesar::Event, point_match::Event, high_card::Event)
}

/// Evaluates the same expression for whichever game this is.
macro_rules! each {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            AnyGame::Caesar($game) => $body,
            AnyGame::PointMatch($game) => $body,
            AnyGame::HighCard($game) => $body,
        }
    };
}

impl Setup {
    /// The same kind of game, on the seed that any `random` number picks.
    #[must_use]
    pub fn reseeded(&self, random: u32) -> Self {
        match self {
            Self::Caesar(old) => {
                let seed = caesar::Seed::picked_by(random);
                caesar::Settings::new(seed, old.name().clone(), old.sides()).into()
            }
            Self::PointMatch(old) => point_match::Settings::new(random, old.mode()).into(),
            Self::HighCard(old) => {
                let new = high_card::Settings::new(random, old.players(), old.rounds(), old.mode());
                new.named(old.name().cloned()).into()
            }
        }
    }
}

impl AnyGame {
    /// The settings it was started with.
    pub fn setup(&self) -> Setup {
        each!(self, game => game.settings().clone().into())
    }

    /// Whether a hint has been taken.
    pub fn hinted(&self) -> bool {
        match self {
            Self::Caesar(_) => false,
            Self::PointMatch(sitting) => sitting.hinted(),
            Self::HighCard(game) => game.hinted(),
        }
    }
}

impl Game for AnyGame {
    type Settings = Setup;
    type Move = AnyMove;
    type Event = AnyEvent;

    fn start(setup: Setup) -> Self {
        match setup {
            Setup::Caesar(settings) => Caesar::start(settings).into(),
            Setup::PointMatch(settings) => Sitting::start(settings).into(),
            Setup::HighCard(settings) => HighCard::start(settings).into(),
        }
    }

    fn turn(&self) -> Turn<AnyMove> {
        each!(self, game => match game.turn() {
            Turn::Yours => Turn::Yours,
            Turn::Forced(next) => Turn::Forced(next.into()),
            Turn::Computer => Turn::Computer,
            Turn::Over => Turn::Over,
        })
    }

    fn legal_moves(&self) -> impl Iterator<Item = AnyMove> {
        let moves: Box<dyn Iterator<Item = AnyMove>> =
            each!(self, game => Box::new(game.legal_moves().map(AnyMove::from)));
        moves
    }

    fn apply(&mut self, next: AnyMove) -> Result<Vec<AnyEvent>, IllegalMove> {
        fn widen(events: Vec<impl Into<AnyEvent>>) -> Vec<AnyEvent> {
            events.into_iter().map(Into::into).collect()
        }
        match (self, next) {
            (Self::Caesar(game), AnyMove::Caesar(next)) => game.apply(next).map(widen),
            (Self::PointMatch(game), AnyMove::PointMatch(next)) => game.apply(next).map(widen),
            (Self::HighCard(game), AnyMove::HighCard(next)) => game.apply(next).map(widen),
            _ => Err(IllegalMove::NotNow),
        }
    }

    fn outcome(&self) -> Option<Verdict> {
        each!(self, game => game.outcome())
    }

    fn heading(&self) -> String {
        each!(self, game => game.heading())
    }

    fn transcribe(&self, event: &AnyEvent, out: &mut String) {
        match (self, event) {
            (Self::Caesar(game), AnyEvent::Caesar(event)) => game.transcribe(event, out),
            (Self::PointMatch(game), AnyEvent::PointMatch(event)) => game.transcribe(event, out),
            (Self::HighCard(game), AnyEvent::HighCard(event)) => game.transcribe(event, out),
            _ => {}
        }
    }
}
