//! Perfect play for two. The formula is not proved, so it is checked in several ways.

use crate::portable::card_settings;
use parlour::engine::high_card::{Card, HighCard, Level, Mode, Move, create_deck};
use parlour::engine::{Game, Stream};
use parlour::testing::{deal, leaders_hands, set_hands};
use std::collections::HashMap;

/// Full minimax, with every card tried on both sides. Hands are sets of bits.
#[derive(Default)]
struct Minimax(HashMap<(u32, u32), u32>);

fn cards_in(hand: u32) -> impl Iterator<Item = u32> {
    (0..24).map(|rank| 1 << rank).filter(move |card| hand & card != 0)
}

impl Minimax {
    /// The leader's tricks.
    fn value(&mut self, leader: u32, follower: u32) -> u32 {
        // Renumber the cards without gaps, so that equivalent positions share a cache entry.
        let live = cards_in(leader | follower).enumerate();
        let leader =
            live.fold(0, |hand, (rank, card)| hand | u32::from(leader & card != 0) << rank);
        let follower = ((1 << (2 * leader.count_ones())) - 1) & !leader;
        if let Some(&known) = self.0.get(&(leader, follower)) {
            return known;
        }
        let value =
            cards_in(leader).map(|lead| self.led(leader, follower, lead)).max().unwrap_or(0);
        self.0.insert((leader, follower), value);
        value
    }

    fn led(&mut self, leader: u32, follower: u32, lead: u32) -> u32 {
        cards_in(follower)
            .map(|answer| self.answered(leader, follower, lead, answer))
            .min()
            .unwrap()
    }

    fn answered(&mut self, leader: u32, follower: u32, lead: u32, answer: u32) -> u32 {
        let (leader, follower) = (leader ^ lead, follower ^ answer);
        match lead > answer {
            true => 1 + self.value(leader, follower),
            false => leader.count_ones() - self.value(follower, leader),
        }
    }
}

fn sharps_card(game: &HighCard) -> Card {
    game.thinker(Level::Sharp).unwrap().decide()
}

/// Checks the deal's value, sharp's lead, and its answer to every lead, where seat 0 holds `leader`
/// of the lowest cards.
fn assert_perfect(minimax: &mut Minimax, leader: u32) {
    let each = leader.count_ones() as usize;
    let follower = ((1 << (2 * each)) - 1) & !leader;
    assert_eq!(
        leaders_hands(leader.into(), follower.into()),
        minimax.value(leader, follower),
        "{leader:b}"
    );
    let mut rising = create_deck();
    rising.sort();
    let card = |bit: u32| rising[bit.trailing_zeros() as usize];
    let bit = |card: Card| 1 << rising.iter().position(|&other| other == card).unwrap();
    let mut hands = [leader, follower].map(|hand| cards_in(hand).map(card).collect::<Vec<_>>());
    // The higher cards are played off first, seat 0 winning every trick.
    let spare = rising[2 * each..].chunks(2);
    spare.clone().for_each(|pair| (0..2).for_each(|seat| hands[seat].push(pair[1 - seat])));
    let mut game = HighCard::start(card_settings(0, 2, 1, Mode::Tactics(Level::Sharp)));
    deal(&mut game, create_deck(), 0);
    set_hands(&mut game, hands.to_vec());
    spare
        .flat_map(|pair| [pair[1], pair[0]])
        .for_each(|card| drop(game.apply(Move::Play(card)).unwrap()));

    assert_eq!(
        minimax.led(leader, follower, bit(sharps_card(&game))),
        minimax.value(leader, follower)
    );
    for lead in cards_in(leader) {
        let mut led = game.clone();
        led.apply(Move::Play(card(lead))).unwrap();
        let answer = bit(sharps_card(&led));
        assert_eq!(
            minimax.answered(leader, follower, lead, answer),
            minimax.led(leader, follower, lead)
        );
    }
}

#[test]
fn two_player_sharp_equals_full_minimax_on_every_order_up_to_eight_each() {
    let mut minimax = Minimax::default();
    for each in 1..=8 {
        for leader in (0..1_u32 << (2 * each)).filter(|hand| hand.count_ones() == each) {
            assert_perfect(&mut minimax, leader);
        }
    }
}

#[test]
fn two_player_sharp_equals_full_minimax_at_twelve_each() {
    let mut minimax = Minimax::default();
    for leader in [0x55_5555, 0xaa_aaaa, 0x69_6969, 0x35_ca53, 0xc3_965a] {
        assert_perfect(&mut minimax, leader);
    }
}

#[test]
fn the_rule_gives_the_published_values() {
    let rows = include_str!("../cases/whist.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), 40);
    for (deal, hands) in rows.map(|row| row.split_once('\t').unwrap()) {
        let held = |side| deal.match_indices(side).map(|(rank, _)| 1 << rank).sum();
        assert_eq!(leaders_hands(held('L'), held('F')).to_string(), hands, "{deal}");
    }
}

#[test]
fn the_rule_agrees_with_itself_one_hand_later_up_to_a_full_deal() {
    let cards = |hand: u64| (0..52).map(|rank| 1 << rank).filter(move |card| hand & card != 0);
    let mut stream = Stream::new(1);
    for each in (9..=26).cycle().take(360) {
        let mut leader = 0_u64;
        while leader.count_ones() < each {
            leader |= 1 << stream.below(2 * each);
        }
        let follower = ((1 << (2 * each)) - 1) ^ leader;
        let answered = |lead: u64, answer: u64| match lead > answer {
            true => 1 + leaders_hands(leader ^ lead, follower ^ answer),
            false => each - 1 - leaders_hands(follower ^ answer, leader ^ lead),
        };
        let led = |lead| cards(follower).map(|answer| answered(lead, answer)).min();
        let best = cards(leader).filter_map(led).max();
        assert_eq!(best, Some(leaders_hands(leader, follower)), "{leader:b}");
    }
}

#[test]
fn sharp_takes_at_least_what_a_full_deal_is_worth_against_anyone() {
    let mut rising = create_deck();
    rising.sort();
    for (seed, other) in (0..60).zip([Level::Casual, Level::Steady, Level::Sharp].repeat(20)) {
        let mut game = HighCard::start(card_settings(seed, 2, 1, Mode::Tactics(other)));
        game.apply(Move::Next).unwrap();
        let held = |seat| -> u64 {
            let bit = |card| 1 << rising.binary_search(card).unwrap();
            game.view(seat).cards().iter().map(bit).sum()
        };
        let worth = match game.to_play() {
            Some(0) => leaders_hands(held(0), held(1)),
            _ => 26 - leaders_hands(held(1), held(0)),
        };
        while let Some(seat) = game.to_play() {
            let card = game.thinker([Level::Sharp, other][seat]).unwrap().decide();
            game.apply(Move::Play(card)).unwrap();
        }
        let taken = game.totals()[0];
        assert!(taken == worth || (taken > worth && other != Level::Sharp), "seed {seed}");
    }
}
