//! Every `EntryError` and every `Field`, each produced by an example of invalid input.

use parlour::engine::caesar::{valid_seed, validate_player_name, validate_sides};
use parlour::engine::high_card::{self, Card, Level, Players, Rounds, validate_detail};
use parlour::engine::point_match::{self, Bet};
use parlour::engine::{Date, EntryError, Field, Money, parse_seed};

implement!(EntryError: Copy + Eq + std::error::Error);
implement!(Field: Copy + Eq);

const _: fn(&str) -> Result<u32, EntryError> = parse_seed;

#[test]
fn a_seed_has_32_bits() {
    assert_eq!(parse_seed(" 4294967295 "), Ok(u32::MAX));
    assert_eq!(parse_seed("4294967296"), Err(EntryError::TooLarge(Field::Seed)));
}

#[test]
fn each_refusal_names_its_cause() {
    use EntryError::*;
    let bet = |text, dollars| Bet::parse(text, Money::new(dollars)).err();
    let (below, above) = (Money::new(10), Money::new(15));
    for (refusal, expected) in [
        (valid_seed("+5").err(), NotADigit(Field::CaesarSeed, '+')),
        (validate_player_name("Joe1").err(), NotALetter('1')),
        (validate_player_name("J").err(), TooShort(Field::CaesarName)),
        (validate_sides("6x3").err(), TooLarge(Field::Dice)),
        (validate_sides("3").err(), NotTwoDice),
        (validate_sides("1x1").err(), EndlessDice),
        (validate_detail("a\u{7}b").err(), ControlCharacter),
        (validate_detail(&"a".repeat(41)).err(), TooLong(Field::PersonalDetail)),
        ("1".parse::<Players>().err(), TooSmall(Field::Players)),
        ("1001".parse::<Rounds>().err(), TooLarge(Field::Rounds)),
        ("genius".parse::<Level>().err(), NotOneOf(Field::Level)),
        ("1z".parse::<Card>().err(), NotOneOf(Field::Card)),
        ("soon".parse::<Date>().err(), NotOneOf(Field::Date)),
        ("poker".parse::<point_match::Mode>().err(), NotOneOf(Field::PointMatchMode)),
        (high_card::Mode::parse("poker", Level::Sharp).err(), NotOneOf(Field::HighCardMode)),
        (bet("", 50), Empty(Field::Bet)),
        (bet("1,0", 50), NotAnAmount),
        (bet("12", 50), BetweenChips { below, above }),
        (bet("55", 50), MoreThanYouHave(Money::new(50))),
        (bet("1000000005", 2_000_000_000), OverTableLimit(Money::new(1_000_000_000))),
    ] {
        assert_eq!(refusal, Some(expected));
    }
    assert!(NotADigit(Field::Seed, '+').to_string().contains('+'));
}
