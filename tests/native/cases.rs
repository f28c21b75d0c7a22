//! The files under `tests/cases/`, and the worked examples of the rules.

use crate::portable::{caesar_settings, card_settings, finished, sitting_settings};
use parlour::engine::caesar::Side;
use parlour::engine::high_card::{self, Card, HighCard, Level, Mode};
use parlour::engine::point_match::{self, Bet, Move, Outcome, Phase, Sitting};
use parlour::engine::{AnyGame, Game, IllegalMove, Money, Verdict};
use parlour::testing::{deal, stake};

fn transcribe<G: Game>(game: &mut G, next: G::Move, out: &mut String) {
    for event in game.apply(next).unwrap() {
        game.transcribe(&event, out);
    }
}

#[test]
fn caesar_games_played_with_the_c_library() {
    let rows: Vec<_> = include_str!("../cases/caesar.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 27);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let record = finished(caesar_settings(cells[0], cells[1]));
        let AnyGame::Caesar(game) = record.game() else { panic!() };
        let loser = game.loser().unwrap();
        let who = if loser == Side::You { "player" } else { "bob" };
        let (word, rounds, total) = (game.word(), game.rounds().len(), game.total(loser));
        let ours = format!("{word}\t{rounds}\t{who}\t{total}\t{}", game.encrypted().unwrap());
        assert_eq!(ours, cells[2..].join("\t"));
    }
    assert_eq!(finished(caesar_settings("6229", "1x2")).steps(), 2 * 845);
}

#[test]
fn point_match_transcript_with_its_made_up_dice() {
    let case = include_str!("../cases/point-match-format.txt");
    let mut sitting = Sitting::start(sitting_settings(0));
    let mut text = sitting.heading();
    for game in case.split("Game ").skip(1) {
        let amount = game.lines().next().unwrap().split_once('$').map_or("0", |(_, bet)| bet);
        let dice: Vec<[u8; 2]> = game
            .split("rolled ")
            .skip(1)
            .map(|roll| [0, 4].map(|at| roll.as_bytes()[at] - b'0'))
            .collect();
        if sitting.phase() == Phase::Decided {
            transcribe(&mut sitting, Move::Another, &mut text);
        }
        let bet = Bet::parse(amount, sitting.money()).unwrap();
        let staked = stake(&mut sitting, bet, &dice);
        sitting.transcribe(&staked, &mut text);
        for _ in &dice {
            transcribe(&mut sitting, Move::Roll, &mut text);
        }
        if sitting.phase() == Phase::Rolling {
            transcribe(&mut sitting, Move::Quit, &mut text);
        }
    }
    transcribe(&mut sitting, Move::Finish, &mut text);
    assert_eq!(text, case);
}

#[test]
fn point_match_payouts() {
    let after = |money, chips, outcome| {
        Bet::of_chips(chips).unwrap().settle(Money::new(money), outcome).dollars()
    };
    assert_eq!(after(45, 7, Outcome::Won), 150);
    assert_eq!(after(35, 7, Outcome::Won), 140);
    assert_eq!(after(50, 1, Outcome::Lost), 45);
    assert_eq!((Outcome::Won as u8, Outcome::Lost as u8), (0, 1));
}

#[test]
fn dice_do_not_depend_on_bets_or_quitting_and_a_player_with_no_money_can_continue() {
    let second_game = |first: &[Move]| {
        let mut sitting = Sitting::start(sitting_settings(5));
        first.iter().for_each(|&next| drop(sitting.apply(next).unwrap()));
        while sitting.apply(Move::Roll).is_ok() {}
        sitting.apply(Move::Another).unwrap();
        let refusal = sitting.clone().apply(Move::Bet(Bet::of_chips(1).unwrap())).err();
        sitting.apply(Move::Bet(Bet::NONE)).unwrap();
        while sitting.apply(Move::Roll).is_ok() {}
        (sitting.rolls().to_vec(), refusal)
    };
    let (played, broke) = (
        second_game(&[Move::Bet(Bet::NONE)]),
        second_game(&[Move::Bet(Bet::of_chips(10).unwrap()), Move::Quit]),
    );
    assert_eq!(played.0, broke.0);
    assert_eq!((played.1, broke.1), (None, Some(IllegalMove::CannotAfford)));
}

#[test]
fn the_challenge_ends_at_the_goal_or_as_soon_as_it_is_out_of_reach() {
    let ends_after = |chips: fn(&Sitting) -> Bet| {
        let mut sitting =
            Sitting::start(point_match::Settings::new(0, point_match::Mode::Challenge));
        loop {
            let bet = chips(&sitting);
            stake(&mut sitting, bet, &[[3, 4]]);
            sitting.apply(Move::Roll).unwrap();
            if sitting.apply(Move::Another).is_err() {
                sitting.apply(Move::Finish).unwrap();
                return (sitting.games().len(), sitting.outcome().unwrap());
            }
        }
    };
    // $50 needs three all-in wins.
    assert_eq!(ends_after(|sitting| Bet::most(sitting.money())), (3, Verdict::Won));
    assert_eq!(ends_after(|_| Bet::NONE), (6, Verdict::Lost));
}

#[test]
fn high_card_decks_scores_and_transcript() {
    let name = || "Luis Moreno".parse().ok();
    let mut games =
        (0..).map(|seed| HighCard::start(card_settings(seed, 5, 4, Mode::Classic).named(name())));
    let mut game = games.find(|game| game.your_seat() == 2).unwrap();
    let (mut text, mut leaders) = (game.heading(), [3, 0, 2, 4].into_iter());
    for line in include_str!("../cases/high-card.txt").lines().skip(1) {
        let (kind, rest) = line.split_once(' ').unwrap();
        let numbers = || rest.split(' ').map(|number| number.parse::<u32>().unwrap());
        match kind {
            "deck" => {
                let deck: Vec<Card> = rest.split(' ').map(|card| card.parse().unwrap()).collect();
                let dealt = deal(&mut game, deck, leaders.next().unwrap());
                game.transcribe(&dealt, &mut text);
                (0..50).for_each(|_| transcribe(&mut game, high_card::Move::Next, &mut text));
            }
            "scores" => {
                assert!(numbers().eq(game.scores(game.round()).iter().map(|&won| u32::from(won))))
            }
            "totals" => assert!(numbers().eq(game.totals().iter().copied())),
            _ => assert_eq!(game.names()[high_card::declare_winner(game.totals())[0]], rest),
        }
    }
    assert_eq!(text, include_str!("../cases/high-card-format.txt"));
}

#[test]
fn a_tie_names_every_winner_in_seat_order() {
    assert_eq!(high_card::declare_winner(&[4, 2, 4]), [0, 2]);
    let mut endings = (0..50).map(|seed| finished(card_settings(seed, 2, 1, Mode::Classic)));
    let tie = endings.find(|record| record.transcript().contains("[13, 13]")).unwrap();
    let AnyGame::HighCard(game) = tie.game() else { panic!() };
    assert!(tie.transcript().ends_with(&format!("The winners are: {}\n", game.names().join(", "))));
    assert_eq!(game.outcome(), Some(Verdict::Won));
}

#[test]
fn tactics_uses_the_same_deals_as_classic_and_prints_them_after_the_last_hand() {
    let lines = |mode| {
        finished(card_settings(9, 26, 2, mode))
            .transcript()
            .lines()
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let (classic, tactics) = (lines(Mode::Classic), lines(Mode::Tactics(Level::Casual)));
    assert!(tactics[3].starts_with("Hand 1") && tactics[4].starts_with("Hand 2"));
    assert_eq!(classic[3..31], tactics[5..33]);
    assert!(tactics[33].starts_with("The total score"));
    assert_eq!(classic[35..63], tactics[37..65]);
}
