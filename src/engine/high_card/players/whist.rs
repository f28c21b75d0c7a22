//! Perfect play for two, where nothing is hidden and the game is single-suit whist.

use super::bits;
use super::finding::Finding;
use super::whist_rule::leaders_hands;
use crate::engine::high_card::View;

/// The best card in `view`, which is of two players, and what the card `compared` gives up.
pub(super) fn solve(view: &View, compared: u64) -> Finding {
    let (own, theirs, led) = (bits::hand(view), bits::unseen(view), bits::top(view));
    let hands_playing = |card| match led {
        0 => hands_leading(card, own ^ card, theirs),
        _ => own.count_ones() - hands_after(led, card, theirs, own ^ card),
    };
    // Among equals greedy's card is kept, which does better against weak play.
    let mut best = bits::greedy(own, led);
    let mut most = hands_playing(best);
    for card in bits::each(bits::distinct(view)) {
        let hands = hands_playing(card);
        if hands > most {
            (best, most) = (card, hands);
        }
    }
    Finding {
        best: bits::card(best),
        value: most.into(),
        cost: (most - hands_playing(compared)).into(),
        error: None,
    }
}

/// The leader's hands from `lead` on, with the cards `kept` for later.
fn hands_leading(lead: u64, kept: u64, follower: u64) -> u32 {
    let answered = |answer| hands_after(lead, answer, kept, follower ^ answer);
    // A higher card is never worse to keep, so only the cheapest loss and win need trying.
    answered(bits::lowest(follower)).min(answered(bits::greedy(follower, lead)))
}

/// The leader's hands from `lead` and its `answer` on, which leave `leader` and `follower`.
fn hands_after(lead: u64, answer: u64, leader: u64, follower: u64) -> u32 {
    if lead > answer {
        1 + leaders_hands(leader, follower)
    } else {
        leader.count_ones() - leaders_hands(follower, leader)
    }
}
