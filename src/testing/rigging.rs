//! Puts games into positions that no seed is known to give.

use crate::engine::high_card::players::whist_rule;
use crate::engine::high_card::{self, Card, HighCard, Thinker, create_deck, shuffle};
use crate::engine::point_match::{self, Bet, Sitting, play_game};
use crate::engine::{Dice, Stream};

/// Starts a game of `sitting` with this `bet` and made-up `dice`, then 1 + 1 for ever.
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

/// Deals afresh from `stream` every card of `game` that `viewer` can't see.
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

/// How many playouts `thinker` has made.
pub fn playouts(thinker: &Thinker) -> usize {
    thinker.playouts()
}

/// The hands that `leader` takes from `follower` with perfect play. Each is a set of as many
/// cards, a bit a card and the weakest lowest.
pub fn leaders_hands(leader: u64, follower: u64) -> u32 {
    whist_rule::leaders_hands(leader, follower)
}
