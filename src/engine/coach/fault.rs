use super::threat::Threat;
use crate::engine::Money;
use crate::engine::high_card::Card;

/// Money in the Challenge, and what it is good for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Purse {
    /// The money.
    pub money: Money,
    /// The games left to play with it.
    pub games: usize,
    /// The chance of the goal, played best.
    pub chance: f64,
}

/// Why a choice was a mistake: how it differs from the best one, in what its player could know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The card lost to the table, and the best one was sure to win.
    LetSureHandGo {
        /// No one was still to play.
        last: bool,
        /// The hands after this one.
        hands_left: usize,
    },
    /// The card lost to the table, and the best one might have won.
    PassedUpChance {
        /// The card to beat.
        top: Card,
        /// The threat to the best card.
        threat: Threat,
    },
    /// The card lost to the table, as a lower one would have.
    WastedCard {
        /// The card to beat.
        top: Card,
    },
    /// The card won, as a lower one was sure to.
    Overpaid,
    /// Nothing unseen beats the card, so it could have waited. The best one might have won too.
    SpentSureWinner,
    /// The card beat the table, with a fair chance or better, but the hand was best let go.
    SpentTooSoon {
        /// It was sure to win.
        sure: bool,
    },
    /// The card beat the table, but someone to come probably held a higher one.
    FoughtLongOdds(Threat),
    /// The card opened the hand and could be beaten. The best one was lower.
    LedHigh(Threat),
    /// The card beat the table but could be beaten, and so did a lower one.
    RiskedTooMuch(Threat),
    /// The card could be beaten, and the best one by fewer cards or none.
    AimedTooLow {
        /// The threat to the card.
        threat: Threat,
        /// The unseen cards that beat the best one.
        higher_than_best: u32,
    },
    /// With two players, the card opened the hand and was cheaper to beat than the best one.
    LedTooCheaply {
        /// The opponent's lowest card that beats it.
        enough: Card,
        /// Their lowest that beats the best one.
        needed: Card,
    },
    /// Even a win would leave the goal out of reach.
    TooLittleInTime {
        /// After a win.
        won: Purse,
    },
    /// A game went by without a bet.
    SatOut {
        /// After the game.
        after: Purse,
    },
    /// A win would not do enough.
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
    /// A game was quit with money on it.
    Quit {
        /// What was staked.
        stake: Money,
        /// The chance that rolling on had of winning the game.
        winning: f64,
    },
    /// The Challenge was left with the goal in reach.
    GaveUp(Purse),
}
