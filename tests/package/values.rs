//! Dates, money and random numbers.

use parlour::engine::{Date, Dice, EntryError, Field, Money, Stream};
use std::{fmt::Display, str::FromStr};

implement!(Date: Copy + Ord + Display + FromStr<Err = EntryError>);
implement!(Money: Copy + Ord + Display);
implement!(Dice: Copy + Eq);
implement!(Stream: Clone);

const _: Date = Date::FIRST;
const _: fn(u32, u32, u32) -> Option<Date> = Date::new;
const _: fn(&str, Date) -> Result<Date, EntryError> = Date::up_to;
const _: fn(Date) -> (u32, u32, u32) = Date::parts;
const _: fn(Date) -> Option<Date> = Date::previous;
const _: fn(Dice) -> [u8; 2] = Dice::faces;
const _: fn(Dice) -> u8 = Dice::sum;
const _: fn(u64) -> Money = Money::new;
const _: fn(Money) -> u64 = Money::dollars;
const _: fn(u64) -> Stream = Stream::new;
const _: fn(&mut Stream, u32) -> u32 = Stream::below;

#[test]
fn dates_follow_the_calendar() {
    let march = Date::new(2028, 3, 1).unwrap();
    assert_eq!(march.previous().map(Date::parts), Some((2028, 2, 29)));
    assert_eq!(Date::new(2027, 2, 29), None);
    assert_eq!(Date::FIRST.to_string(), "1970-01-01");
    assert_eq!(Date::FIRST.previous(), None);
    assert!(Date::FIRST < march);
    assert_eq!("2028-03-01".parse(), Ok(march));
    assert_eq!(Date::up_to("2028-03-01", march), Ok(march));
    assert_eq!(Date::up_to("2028-03-02", march), Err(EntryError::TooLarge(Field::Date)));
}

#[test]
fn money_is_whole_dollars_even_in_a_constant() {
    const DOLLARS: u64 = Money::new(1175).dollars();
    assert_eq!(Money::new(DOLLARS).to_string(), "$1,175");
    assert!(Money::new(999) < Money::new(DOLLARS));
}

#[test]
fn a_key_always_gives_the_same_stream() {
    let mut stream = Stream::new(42);
    assert_eq!([1000; 4].map(|bound| stream.below(bound)), [814, 318, 983, 701]);
    assert_eq!(stream.below(0), 0);
}
