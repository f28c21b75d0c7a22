//! The computer players. `./dev bench` measures their strength finely; this keeps it from slipping.

use crate::portable::card_settings;
use parlour::engine::high_card::{Card, HighCard, Level, Mode, Move, Players, create_deck};
use parlour::engine::{Game, Stream};
use parlour::testing::{deal, redeal_unseen, set_hands, tournament};
use std::collections::HashMap;

fn choice(game: &HighCard, level: Level) -> Card {
    game.thinker(level).unwrap().decide()
}

#[test]
fn no_level_can_see_a_hidden_card() {
    let mut stream = Stream::new(1);
    for (seed, players) in [(1, 3), (2, 4), (3, 5), (4, 9), (5, 26), (6, 52)] {
        let mut game =
            HighCard::start(card_settings(seed, players, 2, Mode::Tactics(Level::Sharp)));
        let mut really_differed = 0;
        while game.outcome().is_none() {
            let Some(seat) = game.to_play() else {
                game.apply(Move::Next).unwrap();
                continue;
            };
            let mut redealt = game.clone();
            redeal_unseen(&mut redealt, seat, &mut stream);
            really_differed += usize::from(redealt != game);
            for level in [Level::Casual, Level::Steady, Level::Sharp] {
                assert_eq!(choice(&game, level), choice(&redealt, level));
            }
            game.apply(Move::Play(choice(&game, Level::Steady)))
                .unwrap();
        }
        assert!(really_differed > 80);
    }
}

#[test]
fn sharp_reads_play_and_not_the_level_in_the_settings() {
    let third_hand = |level| {
        let mut game = HighCard::start(card_settings(8, 4, 1, Mode::Tactics(level)));
        game.apply(Move::Next).unwrap();
        (0..9).for_each(|_| drop(game.apply(Move::Play(choice(&game, Level::Sharp)))));
        game.view(0)
    };
    assert_eq!(third_hand(Level::Casual), third_hand(Level::Steady));
}

#[test]
fn steady_plays_its_lowest_winner_or_else_its_lowest() {
    let mut game = HighCard::start(card_settings(1, 4, 1, Mode::Tactics(Level::Steady)));
    game.apply(Move::Next).unwrap();
    while let Some(seat) = game.to_play() {
        let view = game.view(seat);
        let winner = view
            .best_on_table()
            .and_then(|top| view.cards().iter().find(|&&card| card > top.card()));
        assert_eq!(
            choice(&game, Level::Steady),
            *winner.unwrap_or(&view.cards()[0])
        );
        game.apply(Move::Play(choice(&game, Level::Casual)))
            .unwrap();
    }
}

fn share(subject: Level, others: Level, players: usize, deals: u32) -> f64 {
    tournament(
        subject,
        others,
        Players::new(players).unwrap(),
        5000..5000 + deals,
    )
    .mean
}

#[test]
fn sharp_beats_a_table_of_greedy_players() {
    for (players, least) in [(2, 1.0), (3, 1.10), (4, 1.15), (5, 1.17)] {
        let share = share(Level::Sharp, Level::Steady, players, 20);
        assert!(share >= least, "{share} with {players}");
    }
}

#[test]
fn sharp_matches_greedy_against_random_players_and_holds_greedy_down() {
    for players in [2, 4] {
        assert!(
            share(Level::Sharp, Level::Casual, players, 30)
                > share(Level::Steady, Level::Casual, players, 30) - 0.02
        );
    }
    assert!(share(Level::Steady, Level::Sharp, 3, 20) < 1.0);
}

#[test]
fn greedy_against_random_is_as_published() {
    for (players, published) in [(3, 1.41), (4, 1.47), (5, 1.48)] {
        assert!((share(Level::Steady, Level::Casual, players, 2000) - published).abs() < 0.02);
    }
}

/// Full minimax, with every card tried on both sides. Hands are sets of bits.
#[derive(Default)]
struct Minimax(HashMap<(u32, u32), u32>);

fn cards_in(hand: u32) -> impl Iterator<Item = u32> {
    (0..24)
        .map(|rank| 1 << rank)
        .filter(move |card| hand & card != 0)
}

impl Minimax {
    /// The leader's tricks.
    fn value(&mut self, leader: u32, follower: u32) -> u32 {
        // Closing the gaps lets positions that differ only in them share an entry.
        let live = cards_in(leader | follower).enumerate();
        let leader = live.fold(0, |hand, (rank, card)| {
            hand | u32::from(leader & card != 0) << rank
        });
        let follower = ((1 << (2 * leader.count_ones())) - 1) & !leader;
        if let Some(&known) = self.0.get(&(leader, follower)) {
            return known;
        }
        let value = cards_in(leader)
            .map(|lead| self.led(leader, follower, lead))
            .max()
            .unwrap_or(0);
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

/// Checks sharp's lead, and its answer to every lead, where seat 0 holds `leader` of the lowest cards.
fn assert_perfect(minimax: &mut Minimax, leader: u32) {
    let each = leader.count_ones() as usize;
    let follower = ((1 << (2 * each)) - 1) & !leader;
    let mut rising = create_deck();
    rising.sort();
    let card = |bit: u32| rising[bit.trailing_zeros() as usize];
    let bit = |card: Card| 1 << rising.iter().position(|&other| other == card).unwrap();
    let mut hands = [leader, follower].map(|hand| cards_in(hand).map(card).collect::<Vec<_>>());
    // The higher cards are played off first, seat 0 winning every trick.
    let spare = rising[2 * each..].chunks(2);
    spare
        .clone()
        .for_each(|pair| (0..2).for_each(|seat| hands[seat].push(pair[1 - seat])));
    let mut game = HighCard::start(card_settings(0, 2, 1, Mode::Tactics(Level::Sharp)));
    deal(&mut game, create_deck(), 0);
    set_hands(&mut game, hands.to_vec());
    spare
        .flat_map(|pair| [pair[1], pair[0]])
        .for_each(|card| drop(game.apply(Move::Play(card)).unwrap()));

    assert_eq!(
        minimax.led(leader, follower, bit(choice(&game, Level::Sharp))),
        minimax.value(leader, follower)
    );
    for lead in cards_in(leader) {
        let mut led = game.clone();
        led.apply(Move::Play(card(lead))).unwrap();
        let answer = bit(choice(&led, Level::Sharp));
        assert_eq!(
            minimax.answered(leader, follower, lead, answer),
            minimax.led(leader, follower, lead)
        );
    }
}

#[test]
fn two_player_sharp_equals_full_minimax_on_every_order_up_to_seven_each() {
    let mut minimax = Minimax::default();
    for each in 1..=7 {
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
