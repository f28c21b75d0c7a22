//! The outputs in `tests/cases/check`, as they are and as people save them.

use parlour::engine::caesar::validate_sides;
use parlour::engine::referee::{self, LONGEST_OUTPUT_BYTES, Ruling, neighbours};

type Change = fn(&str) -> String;

const HARMLESS: [(&str, Change); 11] = [
    ("as it is", str::to_owned),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("byte order mark", |text| format!("\u{feff}{text}")),
    ("no last line end", |text| text.trim_end().into()),
    ("capitals", str::to_uppercase),
    ("curly quotes", |text| text.replace('\'', "’")),
    ("wide spaces", |text| text.replace(' ', "\u{a0}\t ")),
    ("colours", |text| text.replace(' ', "\x1b[0m \x1b[1;32m")),
    ("colours shown raw", |text| text.replace(' ', " ←[1;32m")),
    ("quoted in an email", |text| format!("> {}", text.replace('\n', "\n> "))),
];

#[test]
fn each_example_gets_its_answer_however_it_is_saved() {
    for case in include_str!("../../cases/check/expected.tsv").lines().skip(1) {
        let [file, game, dice, answer, _] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let text = std::fs::read_to_string(format!("tests/cases/check/{file}")).unwrap();
        for (how, change) in HARMLESS {
            for dice in [validate_sides(dice).ok(), None] {
                let report = match game {
                    "caesar" => referee::check_caesar(&change(&text), dice),
                    _ => referee::check_high_card(&change(&text)),
                };
                let found = match report.unwrap().ruling() {
                    Ruling::Right => "none".into(),
                    Ruling::Wrong(fault) => fault.line().to_string(),
                    other => other.to_string(),
                };
                assert_eq!(found, answer, "{file}, {how}, {dice:?}");
            }
        }
    }
}

#[test]
fn neighbours_are_numbered_alike_whatever_ends_the_lines() {
    let output = "a\r\n\r\x1b[31m  c\x1b[0m\x1b]0;title\x07\nd\x01\ne";
    let near = [(2, ""), (3, "  c"), (4, "d�")].map(|(number, text)| (number, text.into()));
    assert_eq!(neighbours(output, 3, 1), near);
    assert_eq!(neighbours(output, 1, usize::MAX).len(), 5);
    assert_eq!(neighbours(output, usize::MAX, 2), []);
    assert_eq!(neighbours(&"é".repeat(9000), 1, 0)[0].1.chars().count(), 601);
}

#[test]
fn twenty_megabytes_is_the_limit() {
    let output = " ".repeat(LONGEST_OUTPUT_BYTES + 1);
    assert!(referee::check_caesar(&output, None).is_err());
    assert!(referee::check_high_card(&output).is_err());
    assert!(referee::TooLong::check(LONGEST_OUTPUT_BYTES).is_ok());
}
