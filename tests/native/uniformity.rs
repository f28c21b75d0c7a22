//! Chi-squared tests at the 0.1% level, on what the games really deal.

use crate::portable::{card_settings, sitting_settings};
use parlour::engine::high_card::{self, Card, HighCard, Mode, create_deck, shuffle};
use parlour::engine::point_match::{Bet, Move, Sitting};
use parlour::engine::{Game, Stream, caesar};
use std::collections::BTreeMap;

/// Whether `samples` could be uniform over `cells`, by Wilson and Hilferty's approximation.
fn looks_uniform<T: Ord>(cells: usize, samples: impl Iterator<Item = T>) -> bool {
    let mut counts = BTreeMap::new();
    samples.for_each(|sample| *counts.entry(sample).or_insert(0.0) += 1.0);
    let expected = counts.values().sum::<f64>() / cells as f64;
    let chi: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let (freedom, spread) = ((cells - 1) as f64, 2.0 / (9.0 * (cells - 1) as f64));
    counts.len() == cells && chi < freedom * (1.0 - spread + 3.09 * spread.sqrt()).powi(3)
}

fn orders(cards: usize, shuffle: fn(&mut [Card], &mut Stream)) -> impl Iterator<Item = Vec<Card>> {
    (0..40_000).map(move |key| {
        let mut deck = create_deck()[..cards].to_vec();
        shuffle(&mut deck, &mut Stream::new(key));
        deck
    })
}

fn places(shuffle: fn(&mut [Card], &mut Stream)) -> impl Iterator<Item = (usize, Card)> {
    orders(52, shuffle).take(8000).flat_map(|deck| deck.into_iter().enumerate())
}

#[test]
fn the_shuffle_is_uniform_where_a_naive_one_is_not() {
    let naive = |deck: &mut [Card], stream: &mut Stream| {
        (0..deck.len())
            .for_each(|place| deck.swap(place, stream.below(deck.len() as u32) as usize));
    };
    assert!(looks_uniform(24, orders(4, shuffle)) && looks_uniform(52 * 52, places(shuffle)));
    assert!(!looks_uniform(24, orders(4, naive)) && !looks_uniform(52 * 52, places(naive)));
}

#[test]
fn a_range_is_uniform_where_a_remainder_would_not_be() {
    let mut stream = Stream::new(1);
    assert!(looks_uniform(3, (0..30_000).map(|_| stream.below(3 << 30) >> 30)));
    assert!(looks_uniform(3, (0..30_000).map(|_| stream.below(3 << 30) % 3)));
}

#[test]
fn dice_are_uniform() {
    let first_roll = |seed| {
        let mut sitting = Sitting::start(sitting_settings(seed));
        sitting.apply(Move::Bet(Bet::NONE)).and_then(|_| sitting.apply(Move::Roll)).unwrap();
        sitting.rolls()[0].dice().faces()
    };
    assert!(looks_uniform(36, (0..36_000).map(first_roll)));
    let mut generator = caesar::CRand::new(caesar::valid_seed("1").unwrap());
    let sides = caesar::validate_sides("4x5").unwrap();
    assert!(looks_uniform(
        20,
        (0..20_000).map(|_| caesar::roll_dice(&mut generator, sides).faces())
    ));
}

#[test]
fn your_seat_and_the_first_leader_are_uniform_and_independent() {
    let start = |seed| {
        let mut game = HighCard::start(card_settings(seed, 5, 1, Mode::Classic));
        game.apply(high_card::Move::Next).unwrap();
        (game.your_seat(), game.to_play())
    };
    assert!(looks_uniform(25, (0..10_000).map(start)));
}
