//! The dungeon, which was added in the fourth release.

use parlour::engine::dungeon::{Depth, Dungeon, Event, Move, Origin, Settings, Way};
use parlour::engine::{AnyGame, Date, EntryError, Field, Game, Record, Setup, Turn};
use std::{fmt::Display, str::FromStr};

implement!(Dungeon: Clone + Eq + Game<Settings = Settings, Move = Move, Event = Event>);
implement!(Depth: Copy + Ord + Default + Display + FromStr<Err = EntryError>);
implement!(Origin: Copy + Eq + Display);
implement!(Event, Move, Settings, Way: Copy + Eq);

const _: fn(Dungeon) -> AnyGame = AnyGame::Dungeon;
const _: fn(Settings) -> Setup = Setup::Dungeon;
const _: fn([u8; 2], Way) -> Move = Move::Go;
const _: [Move; 4] = [Move::Next, Move::Rest, Move::Take(0), Move::Fight(0)];
const _: [Event; 6] =
    [Event::Entered, Event::Moved, Event::Beaten, Event::Took(0), Event::Rested, Event::Ended];
const _: fn(Date) -> Origin = Origin::Date;
const _: fn(Date) -> Settings = Settings::of_date;
const _: fn(&Dungeon) -> &Settings = Dungeon::settings;
const _: fn(&Dungeon) -> u32 = Dungeon::rounds;

#[test]
fn a_run_begins_in_its_first_room() {
    let settings = Settings::of_seed(7, "2".parse().unwrap());
    assert_eq!(
        (settings.origin(), settings.depth(), settings.is_retry()),
        (Origin::Seed(7), Depth::Embers, false)
    );
    assert_eq!(
        (Depth::ALL.map(Depth::number), Depth::Cellar.next()),
        ([1, 2, 3, 4, 5], Some(Depth::Embers))
    );
    assert_eq!("6".parse::<Depth>(), Err(EntryError::TooLarge(Field::Depth)));
    let mut record = Record::new(settings);
    assert_eq!(record.game().turn(), Turn::Forced(Move::Next.into()));
    record.play_forced();
    record.play(Move::Go([0, 3], Way::Back)).unwrap();
    assert!(record.to_string().ends_with(".first.1-14b."));
}
