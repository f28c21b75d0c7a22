//! The computer players. These tests catch regressions; `./dev bench` measures strength precisely.

use crate::portable::card_settings;
use parlour::engine::high_card::{Card, HighCard, Level, Mode, Move, Players};
use parlour::engine::{Game, Stream};
use parlour::testing::{redeal_unseen, tournament};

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
            game.apply(Move::Play(choice(&game, Level::Steady))).unwrap();
        }
        assert!(really_differed > 80);
    }
}

#[test]
fn sharp_infers_opponents_styles_from_their_play_and_not_from_the_settings() {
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
        assert_eq!(choice(&game, Level::Steady), *winner.unwrap_or(&view.cards()[0]));
        game.apply(Move::Play(choice(&game, Level::Casual))).unwrap();
    }
}

fn share(subject: Level, others: Level, players: usize, deals: u32) -> f64 {
    tournament(subject, others, Players::new(players).unwrap(), 5000..5000 + deals).mean
}

#[test]
fn sharp_beats_greedy_opponents() {
    // A player who is no better than the others has a share of 1.
    for (players, least) in [(2, 1.02), (3, 1.10), (4, 1.15), (5, 1.17)] {
        let share = share(Level::Sharp, Level::Steady, players, 20);
        assert!(share >= least, "{share} with {players}");
    }
}

#[test]
fn sharp_equals_greedy_against_random_players_and_greedy_does_badly_against_sharp() {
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
    for (players, published) in [(3, "1.396"), (4, "1.456"), (5, "1.479")] {
        assert!(include_str!("../../docs/figures.md").contains(published));
        let share = share(Level::Steady, Level::Casual, players, 2000);
        // The published figures have a margin of about 0.02, and this one of 0.01.
        assert!((share - published.parse::<f64>().unwrap()).abs() < 0.03, "{share} with {players}");
    }
}
