//! Sets of cards as `u64` bit sets, with the weakest card in the lowest bit. A single card is a set
//! with one bit, and 0 means no card.
//!
//! The site is optimised for size, so functions in the simulation's inner loop need
//! `#[inline(always)]`.

use crate::engine::high_card::card::DECK_SIZE;
use crate::engine::high_card::{Card, View};

pub(crate) const DECK: u64 = (1 << DECK_SIZE) - 1;

pub(crate) fn bit(card: Card) -> u64 {
    1 << card.strength()
}

pub(crate) fn card(bit: u64) -> Card {
    Card::of_strength(bit.trailing_zeros() as usize)
}

#[inline(always)]
pub(crate) fn lowest(set: u64) -> u64 {
    set & set.wrapping_neg()
}

/// Returns the set of `card` and every higher card, or the empty set if `card` is 0.
#[inline(always)]
pub(crate) fn from(card: u64) -> u64 {
    card.wrapping_neg()
}

/// The cards of `set`, lowest first.
pub(crate) fn each(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let card = lowest(set);
        set ^= card;
        (card != 0).then_some(card)
    })
}

/// Returns the greedy choice: the lowest card in `hand` that beats `top`. If no card does, or `top`
/// is 0, returns the lowest card.
#[inline(always)]
pub(crate) fn greedy(hand: u64, top: u64) -> u64 {
    let winners = hand & from(top);
    lowest(if winners == 0 { hand } else { winners })
}

pub(crate) fn hand(view: &View) -> u64 {
    view.cards().iter().fold(0, |set, &card| set | bit(card))
}

/// Returns the highest card in the current hand, or 0 if none has been played.
pub(crate) fn top(view: &View) -> u64 {
    view.best_on_table().map_or(0, |play| bit(play.card()))
}

/// The cards that others hold, or that were not dealt.
pub(crate) fn unseen(view: &View) -> u64 {
    let plays = view.plays().iter();
    plays.fold(DECK & !hand(view), |set, play| set & !bit(play.card()))
}

pub(crate) fn greedy_card(view: &View) -> Card {
    card(greedy(hand(view), top(view)))
}

/// Returns the player's cards that are worth comparing. Cards with no unseen card or card to beat
/// between them are equivalent, so only the lowest of each such group is kept.
pub(crate) fn distinct(view: &View) -> u64 {
    let hand = hand(view);
    let (mut set, mut in_run) = (0, false);
    for card in each(hand | unseen(view) | top(view)) {
        let own = card & hand != 0;
        if own && !in_run {
            set |= card;
        }
        in_run = own;
    }
    set
}

/// Returns the card in [`distinct`] that is equivalent to `card`.
pub(crate) fn equivalent(view: &View, card: Card) -> u64 {
    let own = bit(card);
    each(distinct(view) & (own * 2 - 1)).last().unwrap_or(own)
}
