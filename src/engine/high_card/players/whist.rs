//! Perfect play for two players. Each can deduce the other's cards, which makes the game equivalent
//! to single-suit whist.

use super::bits;
use super::evaluation::Evaluation;
use super::whist_rule::leaders_hands;
use crate::engine::high_card::View;

/// Returns the best card in the two-player `view`, and how many hands the card `compared` loses
/// against it.
pub(super) fn solve(view: &View, compared: u64) -> Evaluation {
    let (own, theirs, led) = (bits::hand(view), bits::unseen(view), bits::top(view));
    let hands_playing = |card| match led {
        0 => hands_leading(card, own ^ card, theirs),
        _ => own.count_ones() - hands_after(led, card, theirs, own ^ card),
    };
    // On a tie, prefer the greedy card, which does better against weak opponents.
    let mut best = bits::greedy(own, led);
    let mut most = hands_playing(best);
    for card in bits::each(bits::distinct(view)) {
        let hands = hands_playing(card);
        if hands > most {
            (best, most) = (card, hands);
        }
    }
    Evaluation {
        best: bits::card(best),
        value: most.into(),
        cost: (most - hands_playing(compared)).into(),
        error: None,
    }
}

/// Returns how many hands the leader wins by opening with `lead` and keeping the cards `kept`.
fn hands_leading(lead: u64, kept: u64, follower: u64) -> u32 {
    let answered = |answer| hands_after(lead, answer, kept, follower ^ answer);
    // Keeping a higher card is never worse, so the follower only needs to consider their lowest
    // card and their lowest winning card.
    answered(bits::lowest(follower)).min(answered(bits::greedy(follower, lead)))
}

/// Returns how many hands the leader wins, including this one, after `lead` and `answer` are
/// played. `leader` and `follower` are the cards that remain.
fn hands_after(lead: u64, answer: u64, leader: u64, follower: u64) -> u32 {
    if lead > answer {
        1 + leaders_hands(leader, follower)
    } else {
        leader.count_ones() - leaders_hands(follower, leader)
    }
}
