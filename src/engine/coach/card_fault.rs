//! Says what is wrong with a card, from how it and the best card stand in the hand.

use super::fault::Fault;
use super::threat::Threat;
use crate::engine::high_card::players::bits;
use crate::engine::high_card::{Card, View};

/// What becomes of a card if it is played now.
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

/// Why `played` is worse than `best` in `view`.
///
/// Gives `None` if it does the same with a lower card, which only an estimate can find worse.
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
