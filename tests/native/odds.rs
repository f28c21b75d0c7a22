//! The computed odds against the published figures, and against simulation.

use crate::portable::{caesar_settings, sitting_settings};
use parlour::engine::caesar::{self, Caesar, Odds, Side, validate_sides};
use parlour::engine::point_match::{
    self, Bet, Mode, Move, Outcome, Phase, Sitting, Strategy, chance,
};
use parlour::engine::{Game, Money, Turn, Verdict};
use parlour::testing::stake;

#[track_caller]
fn assert_rounds_to(value: f64, published: &str) {
    let places = published.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    assert_eq!(format!("{value:.places$}"), published);
}

/// Asserts that the mean of `samples` is within four standard errors of `expected`.
#[track_caller]
fn assert_agrees(samples: &[f64], expected: f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let error = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>().sqrt() / count;
    assert!(
        count > 200.0 && (mean - expected).abs() < 4.0 * error,
        "{mean} ± {error}, not {expected}"
    );
}

#[test]
fn caesar_odds() {
    for (dice, rounds) in [("3x3", "11.2569"), ("5x5", "9.0517"), ("1x2", "114")] {
        let odds = Odds::new(validate_sides(dice).unwrap());
        assert_rounds_to(odds.mean_rounds(), rounds);
        let (mut lengths, mut from_behind, mut after_a_two) = (vec![], vec![], vec![]);
        let mut foretold = 0.0;
        for seed in 1..=9999 {
            let mut game = Caesar::start(caesar_settings(&seed.to_string(), dice));
            game.apply(caesar::Move::Roll).unwrap();
            let opened_with_two = game.total(Side::You) == 2;
            if opened_with_two {
                foretold = odds.chance(&game);
            }
            while game.apply(caesar::Move::Roll).is_ok() {}
            let won = f64::from(game.outcome() == Some(Verdict::Won));
            lengths.push(game.rounds().len() as f64);
            after_a_two.extend(opened_with_two.then_some(won));
            let behind = game
                .rounds()
                .iter()
                .any(|round| (round.letters(Side::You), round.letters(Side::Bob)) == (4, 1));
            from_behind.extend(behind.then_some(won));
        }
        assert_agrees(&lengths, odds.mean_rounds());
        assert_agrees(&after_a_two, foretold);
        // With 1x2 whoever does not take a letter sheds one, so only one side ever holds any.
        if dice != "1x2" {
            assert_agrees(&from_behind, odds.chance_holding(4, 1));
        }
    }
    assert_rounds_to(Odds::new(Default::default()).chance_holding(4, 1), "0.108758");
}

#[test]
fn point_match_odds() {
    let after = |dice: &[[u8; 2]]| {
        let mut sitting = Sitting::start(sitting_settings(0));
        stake(&mut sitting, Bet::NONE, dice);
        dice.iter().for_each(|_| drop(sitting.apply(Move::Roll)));
        chance(sitting.rolls().last())
    };
    assert!((chance(None) - 7256.0 / 13167.0).abs() < 1e-12);
    assert_rounds_to(after(&[[2, 2]]), "0.493279");
    assert_rounds_to(after(&[[4, 6]]), "0.485380");
    assert_rounds_to(after(&[[4, 4], [2, 3]]), "0.581818");
    assert_rounds_to(after(&[[4, 4], [2, 3], [2, 3]]), "0.418182");

    let (mut all, mut from_four) = (vec![], vec![]);
    for seed in 0..100_000 {
        let mut sitting = Sitting::start(sitting_settings(seed));
        sitting.apply(Move::Bet(Bet::NONE)).unwrap();
        while sitting.apply(Move::Roll).is_ok() {}
        let won = sitting.count(Outcome::Won) as f64;
        all.push(won);
        from_four.extend((sitting.rolls()[0].dice().sum() == 4).then_some(won));
    }
    assert_agrees(&all, 0.551075);
    assert_agrees(&from_four, 0.493279);
}

#[test]
fn challenge_odds() {
    let (strategy, fifty) = (Strategy::solve(), Money::new(50));
    let opening = |chips| strategy.chance_betting(fifty, 8, Bet::of_chips(chips).unwrap());
    let best = strategy.chance_with(fifty, 8);
    assert_rounds_to(best, "0.539398");
    assert_rounds_to(opening(10), "0.430112");
    assert_eq!(
        (0..=10).filter(|&chips| opening(chips) > best - 1e-9).collect::<Vec<_>>(),
        [3, 4, 5]
    );
    assert_eq!(strategy.best_bet(fifty, 8).amount().dollars(), 15);

    let simulate = |bet: &dyn Fn(&Sitting) -> Bet| {
        let play = |seed| {
            let mut sitting = Sitting::start(point_match::Settings::new(seed, Mode::Challenge));
            while sitting.outcome().is_none() {
                let next = match (sitting.turn(), sitting.phase()) {
                    (Turn::Forced(next), _) => next,
                    (_, Phase::Betting) => Move::Bet(bet(&sitting)),
                    (_, Phase::Rolling) => Move::Roll,
                    _ => Move::Another,
                };
                sitting.apply(next).unwrap();
            }
            strategy.chance(&sitting)
        };
        (0..20_000).map(play).collect::<Vec<_>>()
    };
    assert_agrees(
        &simulate(&|sitting| strategy.best_bet(sitting.money(), sitting.games_left())),
        0.539398,
    );
    assert_agrees(&simulate(&|sitting| Bet::most(sitting.money())), 0.167352);
}
