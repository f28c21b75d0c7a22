//! Checks that a new deck is in order, and that a shuffled deck is complete and really shuffled.

use super::cards::List;
use crate::engine::high_card::{Card, create_deck};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

/// The chance that a fair shuffle leaves this many cards in place, or next to their old neighbour,
/// is below 1 in 10¹².
const TOO_MANY_UNMOVED: usize = 22;

/// The share of neighbours that follow each other in a sorted deck, even one with a bug. In a
/// shuffled deck it is about 10.
const SORTED_PERCENT: usize = 66;

/// Whether `cards` are sorted by suit or by rank, but for a few.
pub(super) fn is_in_order(cards: &[Card]) -> bool {
    let is_next = |pair: &&[Card]| {
        pair[0].rank() == pair[1].rank()
            || pair[0].suit() == pair[1].suit() && pair[0].rank().abs_diff(pair[1].rank()) == 1
    };
    let pairs = cards.len().saturating_sub(1);
    100 * cards.windows(2).filter(is_next).count() >= SORTED_PERCENT * pairs
}

pub(super) fn check_new(list: &List, tested: &mut Rules) -> Result<(), Fault> {
    let deck = create_deck();
    if let Some(place) = list.departs_from(&deck) {
        let expected = deck.get(place).map(Card::to_string).unwrap_or_default();
        let found = list.items.get(place).map_or("", |item| item.text);
        let fault = Fault::new(list.line_of(place), Rule::NewDeck, &expected, found);
        return Err(fault.with_facts(&format!("This is card {}", place + 1)));
    }
    tested.add(Rule::NewDeck);
    Ok(())
}

/// Checks that `list` is a complete deck, in a different order from a new deck and from the
/// `previous` round's deck. Returns its cards.
pub(super) fn check_shuffled(
    list: &List,
    previous: Option<&[Card]>,
    tested: &mut Rules,
) -> Result<Vec<Card>, Fault> {
    let deck = whole(list)?;
    tested.add(Rule::WholeDeck);
    let earlier = [
        (Some(&*create_deck()), Rule::Shuffled, "a new deck"),
        (previous, Rule::ShuffledAgain, "the round before"),
    ]
    .map(|(earlier, rule, source)| (earlier.map(|earlier| unmoved(&deck, earlier)), rule, source));
    for (unmoved, rule, source) in earlier {
        if let Some(unmoved @ TOO_MANY_UNMOVED..) = unmoved {
            let found = format!("{unmoved} cards in the order of {source}");
            return Err(Fault::new(list.items[0].line, rule, "a random order", &found));
        }
        tested.add_if(unmoved.is_some(), rule);
    }
    Ok(deck)
}

fn whole(list: &List) -> Result<Vec<Card>, Fault> {
    let mut missing = create_deck();
    let mut deck = Vec::new();
    let mut stray = None;
    for item in &list.items {
        match missing.iter().position(|&unseen| item.card == Some(unseen)) {
            Some(place) => deck.push(missing.remove(place)),
            None => stray = stray.or(Some(item)),
        }
    }
    let (line, found) = match stray {
        Some(item) if item.card.is_some() => (item.line, format!("a second {}", item.text)),
        Some(item) => (item.line, item.text.to_owned()),
        None if missing.is_empty() => return Ok(deck),
        None => (list.line_of(usize::MAX), format!("{} cards", deck.len())),
    };
    let fault = Fault::new(line, Rule::WholeDeck, "52 different cards", &found);
    Err(match missing.first() {
        Some(card) => fault.with_facts(&format!("It has no {card}")),
        None => fault,
    })
}

/// Counts the cards that are in the same place as in `earlier`, or those that kept a neighbour (as
/// after cutting the deck), whichever is more.
fn unmoved(deck: &[Card], earlier: &[Card]) -> usize {
    let was_at = |card: &Card| earlier.iter().position(|was| was == card);
    let places: Vec<usize> = deck.iter().filter_map(was_at).collect();
    let in_place = places.iter().enumerate().filter(|&(now, &was)| now == was).count();
    let pairs = places.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
    in_place.max(pairs + 1)
}
