//! Prizes, the mode of High Card that was added in the third release.

use parlour::engine::high_card::{HighCard, Level, Mode, Move, Origin, PrizeTable};
use parlour::engine::high_card::{REVISION, Settings, Thinker, View};
use parlour::engine::{AnyGame, EntryError, Field, Game, Record, Setup, Turn, Verdict};
use std::{fmt::Display, str::FromStr};

implement!(PrizeTable: Copy + Ord + Default + Display + FromStr<Err = EntryError>);

const _: [PrizeTable; 4] = PrizeTable::ALL;
const _: fn(PrizeTable) -> usize = PrizeTable::number;
const _: fn(PrizeTable) -> Option<PrizeTable> = PrizeTable::next;
const _: fn(PrizeTable) -> [&'static str; 3] = PrizeTable::names;
const _: fn(PrizeTable) -> Mode = Mode::Prizes;
const _: fn(Mode) -> Option<PrizeTable> = Mode::table;
const _: fn(u32, PrizeTable) -> Settings = Settings::prizes;
const _: fn(&HighCard) -> &[i8] = HighCard::prizes;
const _: fn(&HighCard) -> Vec<i32> = HighCard::points;
const _: fn(&HighCard) -> Vec<usize> = HighCard::winners;
const _: fn(&HighCard) -> Option<Thinker> = HighCard::computer;
const _: fn(&View) -> &[i8] = View::prizes_left;

/// The prizes of seed 10.
const ROW: [i8; 13] = [3, -2, 1, -3, -2, 1, 1, 2, 2, 3, 2, 5, -1];

#[test]
fn the_tables_are_numbered_from_the_easiest() {
    let [first, second, third, fourth] = PrizeTable::ALL;
    assert!(PrizeTable::ALL.is_sorted() && PrizeTable::default() == first);
    assert_eq!(PrizeTable::ALL.map(PrizeTable::number), [1, 2, 3, 4]);
    assert_eq!(
        PrizeTable::ALL.map(PrizeTable::next),
        [Some(second), Some(third), Some(fourth), None]
    );
    assert_eq!(first.names(), ["Pip", "Dot", "Max"]);
    assert_eq!(third.to_string(), "3");
    assert_eq!("3".parse(), Ok(third));
    assert_eq!("5".parse::<PrizeTable>(), Err(EntryError::TooLarge(Field::Table)));
}

#[test]
fn prizes_is_one_round_for_four_players() {
    let table = PrizeTable::ALL[1];
    let mode = Mode::Prizes(table);
    assert_eq!((mode.word(), mode.table(), mode.level()), ("prizes", Some(table), None));
    assert_eq!([Mode::Classic, Mode::Tactics(Level::Sharp)].map(Mode::table), [None; 2]);
    let settings = Settings::prizes(7, table);
    assert_eq!((settings.origin(), settings.mode()), (Origin::Seed(7), mode));
    assert_eq!((settings.players().get(), settings.rounds().get()), (4, 1));
    assert_eq!(settings.revision(), REVISION);
    assert_eq!(Settings::new(7, "2".parse().unwrap(), "3".parse().unwrap(), mode), settings);
}

#[test]
fn the_most_coins_win_whoever_takes_the_most_hands() {
    let text = "1.r.10.1.2.1-aXebNghcImJjipHsAuktyzBvlDxCEwKLnFrSTUGqOMoVWQPfYRZd.";
    let record: Record = text.parse().unwrap();
    assert_eq!(record.to_string(), text);
    let AnyGame::HighCard(game) = record.game() else { panic!("{:?}", record.game()) };
    assert_eq!(game.names(), ["Guest", "Pip", "Dot", "Max"]);
    assert_eq!(game.prizes(), ROW);
    assert_eq!(game.totals(), [3, 4, 2, 4]);
    assert_eq!(game.points(), [9, 7, 0, -4]);
    assert_eq!((game.winners(), game.outcome()), (vec![0], Some(Verdict::Won)));
}

#[test]
fn every_table_plays_its_own_turns_to_the_end() {
    for table in PrizeTable::ALL {
        let mut game = HighCard::start(Settings::prizes(10, table));
        game.apply(Move::Next).unwrap();
        for played in 0..52 {
            let view = game.view(game.to_play().unwrap());
            assert_eq!(view.prizes_left(), &ROW[played / 4..]);
            assert_eq!(game.computer().is_some(), game.turn() == Turn::Computer);
            let card = game.computer().as_mut().map_or(view.cards()[0], Thinker::decide);
            game.apply(Move::Play(card)).unwrap();
        }
        assert!(game.turn() == Turn::Over && game.computer().is_none());
        assert_eq!(game.points().iter().sum::<i32>(), 12);
    }
}

#[test]
fn a_friend_takes_the_last_opponents_place() {
    let settings = Settings::prizes(7, PrizeTable::default());
    let settings = settings.with_friends(vec!["Ann".parse().unwrap()]).unwrap();
    let mut names = HighCard::start(settings.clone()).names().to_vec();
    names.sort();
    assert_eq!(names, ["Ann", "Dot", "Guest", "Pip"]);
    assert_eq!(Setup::of_record(&Record::new(settings.clone()).to_string()), Ok(settings.into()));
    let text = "1.R.7.1.2.1.Ann.1-.";
    assert_eq!(text.parse::<Record>().unwrap().to_string(), text);
}

#[test]
fn in_the_other_modes_a_point_is_a_hand() {
    let mut game = HighCard::start(crate::high_card::settings(Mode::Classic));
    assert_eq!(game.winners(), [0, 1]);
    while game.turn() != Turn::Over {
        assert!(game.computer().is_none());
        assert!(game.prizes().is_empty() && game.view(0).prizes_left().is_empty());
        game.apply(Move::Next).unwrap();
    }
    assert_eq!((game.points()[game.your_seat()], game.winners()), (14, vec![game.your_seat()]));
}

#[test]
fn in_tactics_the_computer_plays_at_the_games_level() {
    let mut game = HighCard::start(crate::high_card::settings(Mode::Tactics(Level::Steady)));
    game.apply(Move::Next).unwrap();
    while let Some(mut thinker) = game.thinker(Level::Steady) {
        let card = thinker.decide();
        let expected = (game.turn() == Turn::Computer).then_some(card);
        assert_eq!(game.computer().as_mut().map(Thinker::decide), expected);
        game.apply(Move::Play(card)).unwrap();
    }
}
