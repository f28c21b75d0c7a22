use super::cards::Cards;

/// A computer player who always follows one habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// Plays his lowest card that beats those already down. If he has none, when he leads, and on a
    /// trap, he plays his lowest.
    Pip,
    /// Plays his highest card if it beats those already down or he leads. Otherwise, and on a trap,
    /// he plays his lowest.
    Otto,
    /// Plays her highest card for 3 coins or more, and otherwise her lowest.
    Mabel,
    /// Always plays his highest card.
    Max,
    /// Always plays her lowest card.
    Dot,
}

impl Opponent {
    /// A record stores an opponent as an index into this list.
    pub(super) const ALL: [Self; 5] = [Self::Pip, Self::Otto, Self::Mabel, Self::Max, Self::Dot];

    /// The name on screen and in transcripts.
    pub fn name(self) -> &'static str {
        ["Pip", "Otto", "Mabel", "Max", "Dot"][self as usize]
    }

    /// The one of `cards` to play for `prize`. `to_beat` is the highest card down, or 0 when leading.
    #[inline(always)]
    pub(crate) fn choose(self, cards: Cards, to_beat: u8, prize: i8) -> u8 {
        let winners = cards.above(to_beat);
        match self {
            Self::Pip if prize > 0 && !winners.is_empty() => winners.lowest(),
            Self::Otto if prize > 0 && !winners.is_empty() => winners.highest(),
            Self::Mabel if prize >= 3 => cards.highest(),
            Self::Max => cards.highest(),
            _ => cards.lowest(),
        }
    }
}
