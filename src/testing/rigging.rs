//! Sets up game positions directly, for tests that need a position that no known seed gives.

use crate::engine::high_card::players::whist_rule;
use crate::engine::high_card::{self, Card, HighCard, Thinker, create_deck, shuffle};
use crate::engine::point_match::{self, Bet, Sitting, play_game};
use crate::engine::{Dice, Stream};

/// Starts a game in `sitting` with this `bet` and these `dice`. Any further rolls are 1 + 1.
pub fn stake(sitting: &mut Sitting, bet: Bet, dice: &[[u8; 2]]) -> point_match::Event {
    let mut dice = dice.iter();
    let (_, rolls) = play_game(|| {
        let &[first, second] = dice.next().unwrap_or(&[1, 1]);
        Dice::new(first, second)
    });
    sitting.stake(bet, rolls)
}

/// Starts the next round of `game` from this shuffled `deck`, with this `leader`.
pub fn deal(game: &mut HighCard, deck: Vec<Card>, leader: usize) -> high_card::Event {
    game.deal(deck, leader)
}

/// Replaces the unplayed cards of every seat in `game`.
pub fn set_hands(game: &mut HighCard, hands: Vec<Vec<Card>>) {
    game.held = hands;
}

/// Uses `stream` to shuffle and deal again every card in `game` that the seat `viewer` can't see.
pub fn redeal_unseen(game: &mut HighCard, viewer: usize, stream: &mut Stream) {
    let view = game.view(viewer);
    let mut unseen = create_deck();
    unseen.retain(|card| !view.cards().contains(card));
    unseen.retain(|&card| view.plays().iter().all(|play| play.card() != card));
    shuffle(&mut unseen, stream);
    for (seat, held) in game.held.iter_mut().enumerate() {
        if seat != viewer {
            *held = unseen.split_off(unseen.len() - held.len());
        }
    }
}

/// Returns the number of rounds that `thinker` has simulated.
pub fn playouts(thinker: &Thinker) -> usize {
    thinker.playouts()
}

/// Returns how many hands `leader` wins against `follower` with perfect play. Both are bit sets of
/// the same number of cards, with the weakest card in the lowest bit.
pub fn leaders_hands(leader: u64, follower: u64) -> u32 {
    whist_rule::leaders_hands(leader, follower)
}
