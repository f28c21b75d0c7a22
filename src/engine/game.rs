use std::fmt;

/// The rules of a game, as a state machine. Every game implements this trait.
pub trait Game: Clone {
    /// Everything that is fixed before the first move, including the seed.
    type Settings;
    /// One step: a decision, a roll, a deal or a card.
    type Move: Copy + PartialEq;
    /// Something a move caused.
    type Event;

    /// Returns the initial state of a game with these `settings`.
    fn start(settings: Self::Settings) -> Self;

    /// Who or what makes the next move.
    fn turn(&self) -> Turn<Self::Move>;

    /// Lists every move that [`apply`](Self::apply) accepts now. It is an iterator because there
    /// can be millions of bets.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes the move `next` and returns the events that it caused.
    ///
    /// # Errors
    /// [`IllegalMove`] if the rules don't allow it now. The game is then unchanged.
    fn apply(&mut self, next: Self::Move) -> Result<Vec<Self::Event>, IllegalMove>;

    /// Returns how the game ended for you, or `None` if it is still in progress.
    fn outcome(&self) -> Option<Verdict>;

    /// Returns the opening lines of the transcript, which come before any move.
    fn heading(&self) -> String;

    /// Appends the transcript lines for `event` to `out`. The event must come from the latest move.
    fn transcribe(&self, event: &Self::Event, out: &mut String);
}

/// Who or what makes the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn<M> {
    /// The game waits for you.
    Yours,
    /// This move is made automatically. For example, Bob's roll follows yours.
    Forced(M),
    /// A computer player has a card to choose.
    Computer,
    /// The game has ended.
    Over,
    /// The game waits for a friend who is playing on the same device.
    Friend,
}

/// How a whole game ended for you. In Point Match it covers the whole sitting (series of games).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// You won, alone or tied, or left a sitting with more than you brought.
    Won,
    /// You lost, or left a sitting with less than you brought.
    Lost,
    /// You left a sitting with what you brought.
    Even,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The move is not allowed at this point, in this mode or in this game.
    NotNow,
    /// The bet is more than the player has.
    CannotAfford,
    /// The player to move does not hold that card.
    CardNotHeld,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is already over",
            Self::NotNow => "that move is not allowed at that point",
            Self::CannotAfford => "the bet is more than the player has",
            Self::CardNotHeld => "the player does not hold that card",
        })
    }
}

impl std::error::Error for IllegalMove {}
