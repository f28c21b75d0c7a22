use std::fmt;

/// What the three games have in common.
pub trait Game: Clone {
    /// Everything fixed before the first move, the seed included.
    type Settings;
    /// One step: a decision, a roll, a deal or a card.
    type Move: Copy + PartialEq;
    /// Something a move caused.
    type Event;

    /// The game that `settings` describe, before any move.
    fn start(settings: Self::Settings) -> Self;

    /// Who or what makes the next move.
    fn turn(&self) -> Turn<Self::Move>;

    /// Every move that [`apply`](Self::apply) accepts now. Lazy, as there can be millions of bets.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes the move `next` and returns what it caused.
    ///
    /// # Errors
    /// [`IllegalMove`] if the rules don't allow it now. The game is then unchanged.
    fn apply(&mut self, next: Self::Move) -> Result<Vec<Self::Event>, IllegalMove>;

    /// How the game ended for you, or `None` while it goes on.
    fn outcome(&self) -> Option<Verdict>;

    /// The lines that the transcript has before any move.
    fn heading(&self) -> String;

    /// Appends to `out` the transcript's lines for `event`, which the latest move must have caused.
    fn transcribe(&self, event: &Self::Event, out: &mut String);
}

/// Who or what makes the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn<M> {
    /// The game waits for you.
    Yours,
    /// This move follows by itself, as Bob's roll follows yours.
    Forced(M),
    /// A computer player has a card to choose.
    Computer,
    /// The game has ended.
    Over,
    /// The game waits for a friend at the same table.
    Friend,
}

/// How a whole game or sitting ended for you.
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
    /// The move belongs to another moment, mode or game.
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
