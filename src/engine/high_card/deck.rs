use super::card::DECK_SIZE;
use super::{Card, Players};
use crate::engine::Stream;

/// Returns an unshuffled deck: spades from `2s` to `As`, then hearts, diamonds and clubs.
pub fn create_deck() -> Vec<Card> {
    let card = |place: usize| Card::of_strength(place % 13 * 4 + 3 - place / 13);
    (0..DECK_SIZE).map(card).collect()
}

/// Shuffles `deck` uniformly from `stream`: Fisher-Yates, from the last card down.
pub fn shuffle(deck: &mut [Card], stream: &mut Stream) {
    stream.shuffle(deck);
}

/// Deals `deck` one card at a time, starting at the first seat. Returns each seat's cards in the
/// order dealt. Cards left over after dealing equally to all `players` are not used.
pub fn distribute(deck: &[Card], players: Players) -> Vec<Vec<Card>> {
    let laps = deck.chunks_exact(players.get());
    let cards_of = |seat| laps.clone().map(|lap| lap[seat]).collect();
    (0..players.get()).map(cards_of).collect()
}
