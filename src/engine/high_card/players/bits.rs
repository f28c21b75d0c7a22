//! Sets of cards as bits, the weakest card lowest. A single card is a set of one; no card is 0.
//!
//! The site is compiled for size, so what the playouts use has to insist on being inlined.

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

/// Every card from `card` up; none if there is no card.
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

/// The lowest card of `hand` that beats `top`; failing that, and on lead, the lowest.
#[inline(always)]
pub(crate) fn greedy(hand: u64, top: u64) -> u64 {
    let winners = hand & from(top);
    lowest(if winners == 0 { hand } else { winners })
}

pub(crate) fn hand(view: &View) -> u64 {
    view.cards().iter().fold(0, |set, &card| set | bit(card))
}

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

/// The lowest of each run of own cards that no live card separates. The rest play the same.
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

/// The card of [`distinct`] that plays the same as `card`.
pub(crate) fn standing_for(view: &View, card: Card) -> u64 {
    let own = bit(card);
    each(distinct(view) & (own * 2 - 1)).last().unwrap_or(own)
}
