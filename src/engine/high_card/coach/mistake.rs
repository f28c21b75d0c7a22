//! Explains a bad card by comparing how it and the best card would do in the current hand.

use super::threat::Threat;
use crate::engine::high_card::players::bits;
use crate::engine::high_card::{Card, View};

/// Why a card was a mistake. Each variant compares it with the best card, using only what the
/// player could know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardMistake {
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
}

/// What happens to a card if it is played now.
pub(crate) enum Outlook {
    LosesTo(Card),
    MayWin(Threat),
    Wins,
}

pub(crate) fn outlook(card: Card, view: &View) -> Outlook {
    let threat = Threat::to(card, view);
    match view.best_on_table() {
        Some(top) if top.card() > card => Outlook::LosesTo(top.card()),
        _ if threat.is_empty() => Outlook::Wins,
        _ => Outlook::MayWin(threat),
    }
}

/// Returns why `played` is worse than `best` in `view`.
///
/// Returns `None` if both cards surely win, or both lose, and `played` is the lower one. It only
/// looks worse in that case because of sampling error.
pub(crate) fn find(view: &View, played: Card, best: Card) -> Option<CardMistake> {
    use Outlook::{LosesTo, MayWin, Wins};
    let (leading, too_high) = (view.table().is_empty(), played > best);
    Some(match (outlook(played, view), outlook(best, view)) {
        (LosesTo(_), LosesTo(_)) | (Wins, Wins) if !too_high => return None,
        (LosesTo(top), LosesTo(_)) => CardMistake::WastedCard { top },
        (LosesTo(top), MayWin(threat)) => CardMistake::PassedUpChance { top, threat },
        (LosesTo(_), Wins) => CardMistake::LetSureHandGo {
            last: view.still_to_play() == 0,
            hands_left: view.cards().len() - 1,
        },
        (Wins, LosesTo(_)) => CardMistake::SpentTooSoon { sure: true },
        (Wins, MayWin(_)) => CardMistake::SpentSureWinner,
        (Wins, Wins) => CardMistake::Overpaid,
        (MayWin(threat), LosesTo(_)) if threat.is_likely(view) => {
            CardMistake::FoughtLongOdds(threat)
        }
        (MayWin(_), LosesTo(_)) => CardMistake::SpentTooSoon { sure: false },
        (MayWin(threat), MayWin(_)) if too_high && leading => CardMistake::LedHigh(threat),
        (MayWin(threat), MayWin(_)) if too_high => CardMistake::RiskedTooMuch(threat),
        (MayWin(_), MayWin(_)) if view.players().get() == 2 => CardMistake::LedTooCheaply {
            enough: lowest_unseen_above(played, view),
            needed: lowest_unseen_above(best, view),
        },
        (MayWin(threat), MayWin(_) | Wins) => {
            CardMistake::AimedTooLow { threat, higher_than_best: Threat::to(best, view).higher }
        }
    })
}

fn lowest_unseen_above(card: Card, view: &View) -> Card {
    bits::card(bits::greedy(bits::unseen(view), bits::bit(card)))
}
