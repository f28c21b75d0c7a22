//! The outputs in `tests/cases/check`, as they are and as people save them.

use super::outputs::{caesar, cards, with_line};
use parlour::engine::caesar::validate_sides;
use parlour::engine::referee::{
    self, Entries, LONGEST_OUTPUT_BYTES, NoGame, Program, Ruling, neighbours,
};

type Change = fn(&str) -> String;

const HARMLESS: [(&str, Change); 11] = [
    ("as it is", str::to_owned),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("byte order mark", |text| format!("\u{feff}{text}")),
    ("no last line end", |text| text.trim_end().into()),
    // Only Cube Caesar's word must be in lower case.
    ("capitals", |text| {
        text.split_inclusive([' ', '\n'])
            .map(|word| if word.trim().len() == 5 { word.to_owned() } else { word.to_uppercase() })
            .collect()
    }),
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

#[test]
fn each_program_with_one_bug_is_told_which() {
    for (file, said) in [
        ("caesar-capital-word", "line 2: expected “flmpa”, found “FLMPA”"),
        ("caesar-rounds-from-zero", "line 5: expected “Round 1”, found “Round 0”"),
        (
            "caesar-seed-not-the-one-typed",
            "line 2: expected “the word of seed 1234”, found “the word of seed 46”",
        ),
        (
            "caesar-rolls-of-other-dice",
            "2x5 was entered, but these are the rolls of seed 204 with 2x2",
        ),
        (
            "caesar-reseeded-every-round",
            "not confirmed: the word is that of seed 2, but every round has the same rolls",
        ),
        (
            "caesar-seed-from-the-clock",
            "not confirmed: neither seed 21 nor any other gives the word ypkdj",
        ),
        ("caesar-sums-never-shown", "wrong: your program never prints the sums"),
        ("caesar-cipher-never-shown", "wrong: your program never prints the encrypted word"),
        ("caesar-player-called-word", "right"),
        ("high-card-a-round-too-few", "As many rounds are played as were entered"),
        ("high-card-a-player-too-many", "As many players sit as were entered"),
        ("high-card-cut-off-after-deck", "stops early, before it prints each player's cards"),
        ("high-card-empty", "this file is empty"),
        ("high-card-winner-never-named", "wrong: your program never prints the winner"),
        ("high-card-wrong-score-named-a-line-late", "line 14: "),
    ] {
        let program = if file.starts_with("caesar") { Program::Caesar } else { Program::HighCard };
        let text = std::fs::read_to_string(format!("tests/cases/check-inputs/{file}.txt")).unwrap();
        let ruling = program.check(&text, Entries::default()).unwrap().ruling().to_string();
        assert!(ruling.contains(said), "{file}: {ruling}");
    }
}

#[test]
fn an_output_with_no_game_is_told_what_it_is() {
    let source = "#include <stdio.h>\nint main(void) {\n  printf(\"Bob rolled a %d\", 4);\n}";
    for (program, other) in
        [(Program::Caesar, cards(1, 4, 3)), (Program::HighCard, caesar("123", "3x3"))]
    {
        for (output, what) in [
            (" \n\n", NoGame::Empty),
            (source, NoGame::SourceCode),
            (&other, NoGame::OtherGame),
            (&"Invalid. Seed: ".repeat(40_000), NoGame::Repeats("Invalid. Seed:".into())),
        ] {
            assert_eq!(
                program.check(output, Entries::default()).unwrap().ruling(),
                &Ruling::NoGame(what)
            );
        }
    }
}

#[test]
fn an_output_of_many_sections_is_judged_as_a_whole() {
    for (program, game, count) in [
        (Program::Caesar, caesar("123", "3x3"), 400),
        (Program::HighCard, cards(1, 4, 3), 150),
        (Program::HighCard, cards(1, 13, 200), 2),
    ] {
        let check = |output: &str| program.check(output, Entries::default()).unwrap();
        let (lines, games) = (game.lines().count(), game.repeat(count));
        let report = check(&("y\n".repeat(200_000) + &games + &"Again? ".repeat(90_000)));
        assert_eq!((report.ruling(), report.games()), (&Ruling::Right, count));
        let last = game.lines().last().unwrap();
        let wrong = with_line(
            &game,
            lines,
            &last.replace("lfjuf", "lfjug").replace(": ", ": Computer99, "),
        );
        let report = check(&(games + &wrong).replace('\n', "\r\n"));
        assert_eq!(report.ruling().line(), Some((count + 1) * lines), "{program:?} {count}");
    }
}
