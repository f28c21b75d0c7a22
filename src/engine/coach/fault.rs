use super::threat::Threat;
use crate::engine::Money;
use crate::engine::high_card::Card;

/// The money and games that a player has left in the Challenge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Purse {
    /// The money.
    pub money: Money,
    /// The games left to play with it.
    pub games: usize,
    /// The chance of reaching the goal with best play.
    pub chance: f64,
}

/// Why a card was a mistake. Each variant compares it with the best card, using only what the
/// player could know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The card lost to one already played, and the best card was sure to win.
    LetSureHandGo {
        /// Whether the player was the last to play in this hand.
        last: bool,
        /// The number of hands after this one.
        hands_left: usize,
    },
    /// The card lost to one already played, and the best card might have won.
    PassedUpChance {
        /// The card to beat.
        top: Card,
        /// The threat to the best card.
        threat: Threat,
    },
    /// The card lost to one already played, so a lower card should have been given up instead.
    WastedCard {
        /// The card to beat.
        top: Card,
    },
    /// The card won, but a lower card was also sure to win.
    Overpaid,
    /// No unseen card beats this one, so it would also have won a later hand. The best card might
    /// have won this one.
    SpentSureWinner,
    /// The card was likely or sure to win, but it was better to lose this hand and keep the card.
    SpentTooSoon {
        /// Whether the card was sure to win.
        sure: bool,
    },
    /// The card was the highest so far, but a later player probably held a higher one.
    FoughtLongOdds(Threat),
    /// The card opened the hand and could be beaten. The best one was lower.
    LedHigh(Threat),
    /// The card was the highest so far but could still be beaten. A lower card would also have been
    /// the highest so far.
    RiskedTooMuch(Threat),
    /// The card could be beaten, and fewer unseen cards (or none) could beat the best card.
    AimedTooLow {
        /// The threat to the card.
        threat: Threat,
        /// The number of unseen cards that beat the best card.
        higher_than_best: u32,
    },
    /// With two players, the card opened the hand, and the opponent could beat it with a lower card
    /// than they would have needed against the best one.
    LedTooCheaply {
        /// The opponent's lowest card that beats it.
        enough: Card,
        /// The opponent's lowest card that beats the best card.
        needed: Card,
    },
    /// Even a win would leave the goal out of reach.
    TooLittleInTime {
        /// After a win.
        won: Purse,
    },
    /// The player used up a game without betting.
    SatOut {
        /// After the game.
        after: Purse,
    },
    /// The bet was too small: a win would gain too little.
    TooLittle {
        /// After a win.
        won: Purse,
        /// After a win with the best bet.
        best: Purse,
    },
    /// A win with the best bet, which was smaller, would reach the goal.
    MoreThanNeeded {
        /// After a loss.
        lost: Purse,
        /// After a loss with the best bet.
        best: Purse,
    },
    /// A loss would leave the goal out of reach, and with the best bet it would not.
    TooMuchToSurvive {
        /// After a loss.
        lost: Purse,
        /// After a loss with the best bet.
        best: Purse,
    },
    /// A loss would hurt more than a win would help.
    TooMuch {
        /// After a loss.
        lost: Purse,
        /// After a loss with the best bet.
        best: Purse,
    },
    /// The player quit a game and so lost the bet.
    Quit {
        /// What was staked.
        stake: Money,
        /// The chance of winning the game by continuing to roll.
        winning: f64,
    },
    /// The player ended the Challenge while the goal could still be reached.
    GaveUp(Purse),
}
