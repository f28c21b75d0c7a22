//! Every example of an entry in the rules. In wasm, names go through the browser's Unicode tables.

use parlour::engine::EntryError::*;
use parlour::engine::caesar::{valid_seed, validate_player_name, validate_sides};
use parlour::engine::high_card::{Card, Players, Rounds, validate_detail};
use parlour::engine::point_match::Bet;
use parlour::engine::{Date, Field, Money, parse_seed};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn caesar_seeds() {
    for (text, seed) in [("123", 123), ("0123", 123), (" 1 ", 1), ("9999", 9999)] {
        assert_eq!(valid_seed(text).unwrap().get(), seed);
    }
    let field = Field::CaesarSeed;
    for (text, why) in [
        ("", Empty(field)),
        ("0", TooSmall(field)),
        ("10000", TooLarge(field)),
        ("-5", NotADigit(field, '-')),
        ("+5", NotADigit(field, '+')),
        ("12a", NotADigit(field, 'a')),
        ("1.5", NotADigit(field, '.')),
        ("1 2", NotADigit(field, ' ')),
        ("²", NotADigit(field, '²')),
        ("一", NotADigit(field, '一')),
        (&"9".repeat(40), TooLarge(field)),
    ] {
        assert_eq!(valid_seed(text), Err(why), "{text}");
    }
    let message = valid_seed("12a").unwrap_err().to_string();
    assert_eq!(message, "“a” is not a digit. Use a whole number from 1 to 9999.");
}

#[test]
fn a_decimal_digit_of_any_script_is_a_digit_in_every_field() {
    // The last is the fourth of five sets of mathematical digits that are encoded consecutively.
    for zero in ['０', '۰', '٠', '०', '০', '๐', '𝟬'] {
        let written = |text: &str| -> String {
            let digit = |it: char| char::from_u32(u32::from(zero) + it.to_digit(10)?);
            text.chars().map(|it| digit(it).unwrap_or(it)).collect()
        };
        let money = Money::new(2000);
        assert_eq!(parse_seed(&written("1234567890")), Ok(1_234_567_890));
        assert_eq!(valid_seed(&written("123")), valid_seed("123"));
        assert_eq!(validate_sides(&written("2x5")), validate_sides("2x5"));
        assert_eq!(written("52").parse(), "52".parse::<Players>());
        assert_eq!(written("2026-12-25").parse(), "2026-12-25".parse::<Date>());
        let bet = Bet::parse(&written("1,015.00"), money);
        assert_eq!(bet.map(Bet::amount), Ok(Money::new(1015)));
    }
    for text in ["＄１，０１５", "١٬٠١٥٫٠٠", "\u{200f}1015\u{200e}"] {
        let bet = Bet::parse(text, Money::new(2000));
        assert_eq!(bet.map(Bet::amount), Ok(Money::new(1015)), "{text}");
    }
    for text in ["２ｘ５", "2х5"] {
        assert_eq!(validate_sides(text), validate_sides("2x5"));
    }
    assert_eq!(parse_seed(&"０".repeat(999)), Err(TooLong(Field::Seed)));
}

#[test]
fn caesar_names() {
    for name in [
        "Kled",
        "Zoë",
        "李明",
        "Bob",
        "Abcdefgh",
        "प्रियदर्शिनी",
        "שָׁלוֹם",
        "علی\u{200c}رضا",
        "ශ්\u{200d}රියා",
        "അവന്\u{200d}",
        "Abcd\u{200c}efgh",
    ] {
        assert!(validate_player_name(name).is_ok(), "{name}");
    }
    assert_eq!(validate_player_name(" Zoe\u{308} ").unwrap().as_str(), "Zoë");
    for (text, why) in [
        ("J", TooShort(Field::CaesarName)),
        ("कि", TooShort(Field::CaesarName)),
        ("\u{200c}Jo", NotALetter('\u{200c}')),
        ("Jo\u{200d}", NotALetter('\u{200d}')),
        ("Joe12", NotALetter('1')),
        ("Jo e", NotALetter(' ')),
        ("\u{301}Jo", NotALetter('\u{301}')),
        ("ⅧⅧ", NotALetter('Ⅷ')),
        ("Alexander", TooLong(Field::CaesarName)),
        (&format!("Jo{}", "\u{301}".repeat(9999)), TooLong(Field::CaesarName)),
    ] {
        assert_eq!(validate_player_name(text), Err(why));
    }
}

#[test]
fn dice() {
    for (text, sides) in
        [("3x3", [3, 3]), ("2 x 4", [2, 4]), ("2x 3", [2, 3]), ("1\tX5", [1, 5]), ("5×1", [5, 1])]
    {
        assert_eq!(validate_sides(text).unwrap().get(), sides);
    }
    for (text, why) in [
        ("6x3", TooLarge(Field::Dice)),
        ("0x2", TooSmall(Field::Dice)),
        ("33x3", TooLarge(Field::Dice)),
        ("03x3", NotTwoDice),
        ("3x", NotTwoDice),
        ("3x3x3", NotTwoDice),
        ("3 3", NotTwoDice),
        ("1x1", EndlessDice),
    ] {
        assert_eq!(validate_sides(text), Err(why), "{text}");
    }
}

#[test]
fn bets() {
    let parse = |text| Bet::parse(text, Money::new(1000)).map(|bet| bet.amount().dollars());
    for (text, dollars) in
        [("15", 15), ("$15", 15), ("15.00", 15), ("1,000", 1000), ("0", 0), (" $ 5 ", 5)]
    {
        assert_eq!(parse(text), Ok(dollars), "{text}");
    }
    let between =
        |below, above| BetweenChips { below: Money::new(below), above: Money::new(above) };
    for (text, why) in [
        ("1,0,0", NotAnAmount),
        ("0,015", NotAnAmount),
        ("01,000", NotAnAmount),
        ("1.000", NotAnAmount),
        (",100", NotAnAmount),
        ("12", between(10, 15)),
        ("15.50", between(15, 20)),
        ("1005", MoreThanYouHave(Money::new(1000))),
        (&"9".repeat(40), MoreThanYouHave(Money::new(1000))),
        ("-5", NotADigit(Field::Bet, '-')),
        ("", Empty(Field::Bet)),
    ] {
        assert_eq!(parse(text), Err(why), "{text}");
    }
    let rich = Money::new(u64::MAX);
    assert_eq!(Bet::parse("1,000,000,000", rich), Ok(Bet::LIMIT));
    assert_eq!(Bet::parse("1000000005", rich), Err(OverTableLimit(Bet::LIMIT.amount())));
}

#[test]
fn high_card_entries() {
    for detail in ["St. Lucia", "O'Neil, Jr.", "X", "<b>x</b>", "می\u{200c}خواهم", &"é".repeat(40)]
    {
        assert_eq!(validate_detail(detail).as_deref(), Ok(detail));
    }
    assert_eq!(validate_detail(&"e\u{301}".repeat(40)), Ok("é".repeat(40)));
    assert_eq!(validate_detail(&"a".repeat(41)), Err(TooLong(Field::PersonalDetail)));
    for blank in [" ", "\u{200b}"] {
        assert_eq!(validate_detail(blank), Err(Empty(Field::PersonalDetail)));
    }
    for marked in ["\u{202a}Ann\u{202c}", " \u{2068}Ann\u{2069} ", "\u{200f}Ann\u{200e}"] {
        assert_eq!(validate_detail(marked).as_deref(), Ok("Ann"));
    }
    for control in ["a\tb", "a\nb", "a\0", "a\u{202e}b"] {
        assert_eq!(validate_detail(control), Err(ControlCharacter));
    }
    let players = |text: &str| text.parse().map(Players::get).ok();
    assert_eq!(["1", "2", "52", "53"].map(players), [None, Some(2), Some(52), None]);
    let rounds = |text: &str| text.parse().map(Rounds::get).ok();
    assert_eq!(["0", "1", "1000", "1001"].map(rounds), [None, Some(1), Some(1000), None]);
    assert_eq!((Players::default().get(), Rounds::default().get()), (4, 3));
    assert_eq!(
        ["0", "4294967295", "4294967296"].map(|seed| parse_seed(seed).ok()),
        [Some(0), Some(u32::MAX), None]
    );
    let card = |text: &str| text.parse::<Card>().unwrap();
    assert!(
        card("6c") > card("3s")
            && card("As") > card("Ah")
            && card("Ah") > card("Ad")
            && card("Ad") > card("Ac")
    );
}

#[test]
fn dates() {
    let before = |text: &str| text.parse::<Date>().unwrap().previous().map(|day| day.to_string());
    assert_eq!(before("2028-03-01").unwrap(), "2028-02-29");
    assert_eq!(before("2100-03-01").unwrap(), "2100-02-28");
    assert_eq!(before("2027-01-01").unwrap(), "2026-12-31");
    assert_eq!(before("1970-01-01"), None);
    for text in ["2027-02-29", "2026-13-01", "2026-12", "2026-12-25-1", "today"] {
        assert_eq!(text.parse::<Date>(), Err(NotOneOf(Field::Date)));
    }
}
