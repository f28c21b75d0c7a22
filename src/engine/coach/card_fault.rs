//! Explains a bad card by comparing how it and the best card would do in the current hand.

use super::fault::Fault;
use super::threat::Threat;
use crate::engine::high_card::players::bits;
use crate::engine::high_card::{Card, View};

/// What happens to a card if it is played now.
enum Fate {
    LosesTo(Card),
    MayWin(Threat),
    Wins,
}

fn fate(card: Card, view: &View) -> Fate {
    let threat = Threat::to(card, view);
    match view.best_on_table() {
        Some(top) if top.card() > card => Fate::LosesTo(top.card()),
        _ if threat.is_empty() => Fate::Wins,
        _ => Fate::MayWin(threat),
    }
}

/// Returns why `played` is worse than `best` in `view`.
///
/// Returns `None` if both cards surely win, or both lose, and `played` is the lower one. It only
/// looks worse in that case because of sampling error.
pub(super) fn find(view: &View, played: Card, best: Card) -> Option<Fault> {
    use Fate::{LosesTo, MayWin, Wins};
    let (leading, too_high) = (view.table().is_empty(), played > best);
    Some(match (fate(played, view), fate(best, view)) {
        (LosesTo(_), LosesTo(_)) | (Wins, Wins) if !too_high => return None,
        (LosesTo(top), LosesTo(_)) => Fault::WastedCard { top },
        (LosesTo(top), MayWin(threat)) => Fault::PassedUpChance { top, threat },
        (LosesTo(_), Wins) => Fault::LetSureHandGo {
            last: view.still_to_play() == 0,
            hands_left: view.cards().len() - 1,
        },
        (Wins, LosesTo(_)) => Fault::SpentTooSoon { sure: true },
        (Wins, MayWin(_)) => Fault::SpentSureWinner,
        (Wins, Wins) => Fault::Overpaid,
        (MayWin(threat), LosesTo(_)) if threat.is_likely(view) => Fault::FoughtLongOdds(threat),
        (MayWin(_), LosesTo(_)) => Fault::SpentTooSoon { sure: false },
        (MayWin(threat), MayWin(_)) if too_high && leading => Fault::LedHigh(threat),
        (MayWin(threat), MayWin(_)) if too_high => Fault::RiskedTooMuch(threat),
        (MayWin(_), MayWin(_)) if view.players().get() == 2 => Fault::LedTooCheaply {
            enough: lowest_unseen_above(played, view),
            needed: lowest_unseen_above(best, view),
        },
        (MayWin(threat), MayWin(_) | Wins) => {
            Fault::AimedTooLow { threat, higher_than_best: Threat::to(best, view).higher }
        }
    })
}

fn lowest_unseen_above(card: Card, view: &View) -> Card {
    bits::card(bits::greedy(bits::unseen(view), bits::bit(card)))
}
