//! Enums that hold any game, so that records, storage, links and replays need no code for each
//! game.

use super::notation::{Fields, Notation, Standing, Symbol};
use super::person::Name;
use super::slot::Slot;
use super::{Game, IllegalMove, RecordError, Turn, Verdict};

/// Implemented by a game's state, settings, move or event type, to extract it from the enum `Any`.
pub(crate) trait Variant<Any> {
    fn of(any: &Any) -> Option<&Self>;
}

/// Declares an enum with a variant for each game, and the conversions to and from it.
macro_rules! one_of {
    ($(#[$meta:meta])* $name:ident { $($variant:ident($inner:ty))* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("Of `", stringify!($variant), "`.")] $variant($inner),)*
        }

        impl $name {
            /// Returns the inner value if it is a `T`.
            pub(crate) fn get<T: Variant<Self>>(&self) -> Option<&T> {
                T::of(self)
            }
        }

        $(
            impl From<$inner> for $name {
                fn from(inner: $inner) -> Self {
                    Self::$variant(inner)
                }
            }

            impl Variant<$name> for $inner {
                fn of(any: &$name) -> Option<&Self> {
                    if let $name::$variant(inner) = any { Some(inner) } else { None }
                }
            }
        )*
    };
}

/// Declares the four enums, and forwards each of their methods to the game that they hold.
macro_rules! games {
    ($($variant:ident: $module:ident::$state:ident,)*) => {
        $(use super::$module::{self, $state};)*

        one_of! {
            /// The state of any game.
            AnyGame { $($variant($state))* }
        }
        one_of! {
            /// The settings of any game.
            Setup { $($variant($module::Settings))* }
        }
        one_of! {
            /// A move of any game.
            #[derive(Copy)]
            AnyMove { $($variant($module::Move))* }
        }
        one_of! {
            /// An event of any game.
            #[derive(Copy)]
            AnyEvent { $($variant($module::Event))* }
        }

        impl Setup {
            /// Returns the same settings with a new seed derived from `random`, which can be any
            /// number.
            #[must_use]
            pub fn reseeded(&self, random: u32) -> Self {
                match self { $(Self::$variant(it) => $state::reseeded(it, random).into(),)* }
            }

            pub(crate) fn slot(&self) -> Slot {
                match self { $(Self::$variant(it) => $state::slot(it),)* }
            }

            /// The player's name, or an empty string if there is none.
            pub(crate) fn name(&self) -> &str {
                match self { $(Self::$variant(it) => $state::name(it),)* }
            }

            /// The names of the friends who play, in order.
            pub(crate) fn friend_names(&self) -> Vec<&str> {
                match self { $(Self::$variant(it) => $state::friend_names(it),)* }
            }

            /// The game's one move that involves no decision, such as a roll.
            pub(crate) fn no_choice_move(&self) -> AnyMove {
                match self { $(Self::$variant(_) => $state::COUNTED.into(),)* }
            }

            pub(super) fn with_first_names(&self, known: &[Option<Name>]) -> Option<Self> {
                match self { $(Self::$variant(it) => $state::with_first_names(it, known).map(Into::into),)* }
            }

            /// The same settings with the people renamed. `names` lists the host and then the
            /// friends, and a `None` entry keeps the old name.
            pub(crate) fn with_names(&self, names: &[Option<Name>]) -> Self {
                let renamed = match self {
                    $(Self::$variant(it) => $state::with_names(it, names).map(Into::into),)*
                };
                renamed.unwrap_or_else(|| self.clone())
            }

            /// Whether the host's name is typed for each game, and so may be a nickname.
            pub(crate) fn has_nickname(&self) -> bool {
                match self { $(Self::$variant(_) => $state::HAS_NICKNAME,)* }
            }

            /// Returns a key that is equal for two games with the same dice or cards, seats and
            /// opponents.
            pub(crate) fn deal(&self) -> String {
                match self { $(Self::$variant(it) => <$state as Notation>::deal(it),)* }
            }

            pub(super) fn write(&self) -> String {
                match self { $(Self::$variant(it) => $state::write_settings(it),)* }
            }

            pub(super) fn read(fields: &mut Fields) -> Result<Self, RecordError> {
                let letter = fields.next()?;
                $(if let Some(settings) = $state::read_settings(letter, fields)? {
                    return Ok(settings.into());
                })*
                Err(RecordError::NotARecord)
            }

            pub(super) fn read_move(&self, symbol: Symbol) -> Option<AnyMove> {
                match self { $(Self::$variant(_) => $state::read_move(symbol).map(Into::into),)* }
            }
        }

        impl AnyMove {
            pub(super) fn symbol(self) -> Symbol {
                match self { $(Self::$variant(step) => $state::write_move(step),)* }
            }
        }

        impl AnyGame {
            /// The settings it was started with.
            pub fn setup(&self) -> Setup {
                match self { $(Self::$variant(game) => game.settings().clone().into(),)* }
            }

            pub(crate) fn standing(&self) -> Standing {
                match self { $(Self::$variant(game) => game.standing(),)* }
            }
        }

        impl Game for AnyGame {
            type Settings = Setup;
            type Move = AnyMove;
            type Event = AnyEvent;

            fn start(setup: Setup) -> Self {
                match setup { $(Setup::$variant(settings) => $state::start(settings).into(),)* }
            }

            fn turn(&self) -> Turn<AnyMove> {
                match self { $(Self::$variant(game) => widen_turn(game.turn()),)* }
            }

            fn legal_moves(&self) -> impl Iterator<Item = AnyMove> {
                let moves: Box<dyn Iterator<Item = AnyMove>> = match self {
                    $(Self::$variant(game) => Box::new(game.legal_moves().map(AnyMove::from)),)*
                };
                moves
            }

            fn apply(&mut self, next: AnyMove) -> Result<Vec<AnyEvent>, IllegalMove> {
                match (self, next) {
                    $((Self::$variant(game), AnyMove::$variant(next)) => {
                        Ok(game.apply(next)?.into_iter().map(Into::into).collect())
                    })*
                    _ => Err(IllegalMove::NotNow),
                }
            }

            fn outcome(&self) -> Option<Verdict> {
                match self { $(Self::$variant(game) => game.outcome(),)* }
            }

            fn heading(&self) -> String {
                match self { $(Self::$variant(game) => game.heading(),)* }
            }

            fn transcribe(&self, event: &AnyEvent, out: &mut String) {
                match (self, event) {
                    $((Self::$variant(game), AnyEvent::$variant(event)) => game.transcribe(event, out),)*
                    _ => {}
                }
            }
        }
    };
}

games! {
    Caesar: caesar::Caesar,
    PointMatch: point_match::Sitting,
    HighCard: high_card::HighCard,
    Puzzle: puzzle::Puzzle,
    Dungeon: dungeon::Dungeon,
}

impl AnyGame {
    /// Whether a hint has been taken.
    pub fn hinted(&self) -> bool {
        self.standing().hinted
    }
}

impl AnyMove {
    /// Whether the move involves no decision. A record stores only a count of such moves.
    pub(super) fn is_counted(self) -> bool {
        self.symbol() == Symbol::COUNTED
    }

    pub(crate) fn is_hint(self) -> bool {
        self.symbol() == Symbol::HINT
    }
}

fn widen_turn(turn: Turn<impl Into<AnyMove>>) -> Turn<AnyMove> {
    match turn {
        Turn::Yours => Turn::Yours,
        Turn::Forced(next) => Turn::Forced(next.into()),
        Turn::Computer => Turn::Computer,
        Turn::Over => Turn::Over,
        Turn::Friend => Turn::Friend,
    }
}
