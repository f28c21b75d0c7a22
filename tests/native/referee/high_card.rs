use super::outputs::{cards, edited, fault, judge_cards as judge, needs, with_line, without};
use parlour::engine::referee::{Rule, Ruling};

/// Five players and four rounds, which Computer4 wins with 12.
const GAME: &str = include_str!("../../cases/high-card-format.txt");

fn line(number: usize) -> &'static str {
    GAME.lines().nth(number - 1).unwrap()
}

fn tie() -> String {
    let mut games = (0..).map(|seed| cards(seed, 4, 1));
    games.find(|game| game.contains("winners are")).unwrap()
}

#[test]
fn extra_text_around_the_phrases_is_ignored() {
    for (old, new) in [
        ("Players: ", "Number of players: Number of rounds: Players: "),
        ("Players: ", "Enter the number of players: 5\nPlayers: "),
        ("Players: ", "Players: 5, rounds: 4\nPlayers: "),
        ("Moreno, Computer3, ", "Moreno (you), Computer3 and "),
        (":\nThe shuffled", ": The shuffled"),
        (", ", ",\n   "),
        (": [", ":\n\n["),
        ("', '", " "),
        ("', '", "] ["),
        ("'T", "'10"),
        ("'5s'", "'5\ns'"),
        ("'", "\""),
        ("\nHand 1:", "\nUnused: ['2c', '3c']\nHand 1:"),
        (" wins\n", " wins\nThe winner is: Computer1\n"),
        ("]\nComputer", "]Computer"),
        ("]\nAt round 2:\n", "]At round2:"),
        ("Hand ", "-----\n* Hand "),
        ("is: Computer4\n", "is:\nComputer4\n"),
        ("is: Computer4\n", "is: Computer4 with 12 points!\n1. Play\n2. Exit\nLuis Moreno 4\n"),
    ] {
        assert!(GAME.contains(old), "{old:?}");
        assert_eq!(judge(&GAME.replace(old, new)).ruling(), &Ruling::Right, "{new:?}");
    }
    let plain = GAME.replace(['[', ']', '\'', ','], "");
    assert_eq!(judge(&plain).ruling(), &Ruling::Right);
    let run_on = plain.replace("\nThe final", " The final");
    assert_eq!(judge(&run_on).ruling(), &Ruling::Right);
}

#[test]
fn hands_in_other_words_are_not_credited() {
    let report = judge(&GAME.replace(" wins", " takes it"));
    assert_eq!(report.ruling(), &Ruling::Right);
    assert!(report.untested().contains(&Rule::HandOrder));
}

#[test]
fn each_kind_of_line_may_be_printed_together() {
    let mut lines: Vec<&str> = GAME.lines().filter(|line| !line.starts_with("At round")).collect();
    let kinds = [
        "Players",
        "The created",
        "The shuffled",
        "",
        "Hand",
        "The total",
        "The final",
        "The winner",
    ];
    lines.sort_by_key(|line| {
        kinds.iter().rposition(|kind| !kind.is_empty() && line.starts_with(kind)).unwrap_or(3)
    });
    let together = lines.join("\n");
    assert_eq!(judge(&together).ruling(), &Ruling::Right);
    // The fourth deck is printed before the first deal.
    let two_faults = with_line(
        &with_line(&together, 8, "Computer1: ['2c']"),
        6,
        line(4).trim_end_matches(", '3h']"),
    );
    assert_eq!(fault(&judge(&two_faults)), (6, Rule::WholeDeck));
}

#[test]
fn headings_may_be_printed_together() {
    let headed = |rounds| {
        let headings = (1..=rounds).map(|round| format!("At round {round}:\n"));
        headings.collect::<String>() + &without(GAME, "At round")
    };
    let report = judge(&headed(4).repeat(2));
    assert_eq!((report.ruling(), report.games()), (&Ruling::Right, 2));
    assert_eq!(fault(&judge(&headed(5))), (5, Rule::RoundsCounted));
}

#[test]
fn a_phrase_may_be_printed_once_above_all_its_rounds() {
    let mut output = format!("{}\n", line(2));
    for (first, length) in [(4, 1), (5, 6), (21, 1)] {
        let (phrase, _) = line(first).split_once(':').unwrap();
        output += &format!("{phrase}:\n");
        for round in 0..4 {
            let lines: Vec<_> = (0..length).map(|n| line(first + 19 * round + n)).collect();
            let lists = lines.join("\n").replace(phrase, "");
            output += &format!("At round {}{lists}\n", round + 1);
        }
    }
    output += &format!("{}\n{}\n", line(79), line(80));
    assert_eq!(judge(&output).ruling(), &Ruling::Right);
    let wrong = output.replace("[3, 2, 1, 2, 2]", "[2, 3, 1, 2, 2]");
    assert_eq!(fault(&judge(&wrong)), (34, Rule::HighestCard));
}

#[test]
fn labels_around_the_names_in_a_deal_are_ignored() {
    for label in ["Player NAME", "7. NAME", "NAME's cards", "Seat 7 (NAME)"] {
        let output = edited(GAME, |_, line| match line.split_once(": ['") {
            Some((name, cards)) if !name.starts_with("The") => {
                Some(format!("{}: ['{cards}", label.replace("NAME", name)))
            }
            _ => Some(line.into()),
        });
        let report = judge(&output);
        assert_eq!(report.ruling(), &Ruling::Right, "{label}");
        assert!(report.tested().contains(&Rule::HandOrder), "{label}");
        let wrong = with_line(&output, 80, "The winner is: Luis Moreno");
        assert_eq!(fault(&judge(&wrong)), (80, Rule::Winner), "{label}");
    }
    let marked = without(GAME, "Hand ").replace("Moreno:", "Moreno (you):");
    assert_eq!(judge(&marked).ruling(), &Ruling::Right);
}

#[test]
fn each_kind_of_bug_is_named() {
    let unshuffled = line(2).replace("created", "shuffled");
    let cut = unshuffled.replace("'2s', ", "").replace(']', ", '2s']");
    for (number, text, rule) in [
        (1, "Players: Computer1, Computer2, Computer3, Computer4", Rule::SameSeats),
        (2, &line(2).replace("'Ts'", "'1s'"), Rule::NewDeck),
        (3, "At round 2:", Rule::RoundsCounted),
        (4, &line(4).replace("9c", "5c"), Rule::WholeDeck),
        (4, &line(4).replace(", '3h'", ""), Rule::WholeDeck),
        (4, &unshuffled, Rule::Shuffled),
        (4, &cut, Rule::Shuffled),
        (23, line(4), Rule::ShuffledAgain),
        (6, &line(6).replace(']', ", 'Ah']"), Rule::DealtEvenly),
        (7, &line(7).replace("'As', '5s'", "'5s', 'As'"), Rule::DealtInTurn),
        (11, &line(11).replace("Computer2 wins", "Computer1 wins"), Rule::HighestCard),
        (
            12,
            "Hand 2: Computer1 2s, Computer2 5s, Luis Moreno Th, Computer3 Qd, Computer4 Qs. Computer4 wins",
            Rule::HandOrder,
        ),
        (12, &line(12).replace("Computer4 wins", "Computer3 wins"), Rule::SuitOrder),
        (21, "The total score of each player is: [2, 3, 1, 0]", Rule::HighestCard),
        (21, "The total score of each player is: [-2, 3, 1, 0, 4]", Rule::HighestCard),
        (79, "The final score at the end of all round is: [2, 1, 1, 4, 2]", Rule::Totals),
        (80, "The winner is: Computer41", Rule::Winner),
        (80, "The winner is: Computer4, Computer5", Rule::Winner),
        (80, "The winner is: Luis Moreno", Rule::Winner),
        (80, "The winner is:", Rule::Winner),
    ] {
        assert_eq!(fault(&judge(&with_line(GAME, number, text))), (number, rule), "{text}");
    }
    let without_suits = include_str!("../../cases/check/high-card-no-suit-order.txt");
    assert_eq!(fault(&judge(without_suits)).1, Rule::SuitOrder);
}

#[test]
fn a_line_with_a_wrong_name_is_still_checked() {
    for (game, start) in [(cards(1, 2, 1), "Players:"), (cards(1, 27, 1), "Hand 1:")] {
        let (number, text) =
            (1..).zip(game.lines()).find(|(_, text)| text.starts_with(start)).unwrap();
        let output = with_line(&game, number, &text.replacen("Computer1", "Guest", 1));
        assert_eq!(fault(&judge(&output)).0, number, "{start}");
    }
}

#[test]
fn a_line_missing_from_one_round_is_noticed() {
    let bare = without(GAME, "Hand ");
    for number in [10, 11, 13, 38] {
        let output = edited(&bare, |at, line| (at != number).then(|| line.into()));
        assert_ne!(judge(&output).ruling(), &Ruling::Right, "line {number}");
    }
}

#[test]
fn a_list_is_cut_short_only_by_the_end_of_the_output() {
    let cut = &GAME[..GAME.find("c', 'Qc', 'Qh'").unwrap()];
    for output in [cut, &cut.replace(['[', ']', '\'', ','], "")] {
        assert!(matches!(judge(output).ruling(), Ruling::StopsEarly(_)));
    }
    let unclosed = line(21).replace("4]", "5") + &"\n".repeat(200);
    assert_eq!(fault(&judge(&with_line(GAME, 21, &unclosed))).0, 21);
}

#[test]
fn every_tied_winner_must_be_named() {
    let game = tie();
    let (rest, names) = game.trim_end().split_once("The winners are: ").unwrap();
    for joint in [" and ", " ", "\nThe winner is: ", "\n"] {
        let output = format!("{rest}The winner is: {}", names.replace(", ", joint));
        assert_eq!(judge(&output).ruling(), &Ruling::Right, "{joint:?}");
    }
    let first_only = format!("{rest}The winner is: {}", names.split(',').next().unwrap());
    assert_eq!(fault(&judge(&first_only)).1, Rule::TiedWinners);
}

#[test]
fn a_right_ruling_lists_only_the_rules_that_were_exercised() {
    // Its equal ranks all go to the later seat, as they might in a program without suits.
    assert_eq!(judge(GAME).untested(), [Rule::SuitOrder, Rule::TiedWinners]);
    assert!(judge(&cards(1, 5, 20)).tested().contains(&Rule::SuitOrder));
    let untested = judge(&without(&tie(), "Hand ")).untested();
    for rule in [Rule::ShuffledAgain, Rule::DealtEvenly, Rule::HandOrder, Rule::Totals] {
        assert!(untested.contains(&rule), "{rule}");
    }
}

#[test]
fn only_what_is_missing_is_asked_for() {
    assert_eq!(judge(&without(GAME, "created deck")).ruling(), &Ruling::Right);
    for words in ["shuffled deck", "total score", "final score"] {
        let report = judge(&without(GAME, words));
        assert!(
            matches!(needs(&report), [line] if line.contains(words)),
            "{words}: {}",
            report.ruling()
        );
    }
}

#[test]
fn a_shuffled_deck_may_be_called_a_new_one() {
    let output = without(&without(GAME, "created"), "The card at").replace("shuffled", "created");
    assert_eq!(judge(&output).ruling(), &Ruling::Right);
    assert_eq!(
        fault(&judge(&output.replace("[2, 3, 1, 0, 4]", "[3, 2, 1, 0, 4]"))).1,
        Rule::HighestCard
    );
}

#[test]
fn wrapped_lines_and_rounds_left_out_raise_no_false_alarm() {
    let output = cards(3, 13, 2);
    let wrapped: String = output
        .lines()
        .flat_map(|line| line.as_bytes().chunks(80))
        .map(|row| String::from_utf8_lossy(row) + "\n")
        .collect();
    assert_eq!(judge(&wrapped).ruling(), &Ruling::Right);
    assert_eq!(judge(&output.replacen(", Computer7", "\nComputer7", 1)).ruling(), &Ruling::Right);
    for kept in [60, 79] {
        let shortened = edited(GAME, |number, line| match number {
            22 => Some("...".into()),
            _ => (number < 22 || number >= kept).then(|| line.into()),
        });
        assert_eq!(needs(&judge(&shortened)), ["every round, with none left out"]);
    }
}

#[test]
fn every_game_in_an_output_is_checked() {
    let second = cards(7, 2, 2);
    let report = judge(&format!("{GAME}1 Info 2 Play 3 Exit: 2\n{}", without(&second, "created")));
    assert_eq!((report.ruling(), report.games()), (&Ruling::Right, 2));
    let report = judge(&format!("{GAME}{}", with_line(&second, 6, "Guest: ['2c']")));
    assert_eq!(fault(&report).0, 86);
    let unfinished = without(GAME, "The winner") + &second;
    assert_eq!(judge(&unfinished).ruling(), &Ruling::NeverPrints("the winner"));
}

#[test]
fn the_players_and_rounds_are_read_from_prompts_in_other_words() {
    let after = |prompt: &str, answer: &str| judge(&format!("{prompt} {answer}\n{GAME}"));
    for (prompt, right, rule) in [
        ("How many people are playing?", "5", Rule::PlayersEntered),
        ("Player count:", "5", Rule::PlayersEntered),
        ("How many players (including the computers)?", "5", Rule::PlayersEntered),
        ("Rounds to play:", "4", Rule::RoundsEntered),
        ("Please input rounds (1-1000):", "4", Rule::RoundsEntered),
        ("You entered 5 players. Enter number of rounds:", "4", Rule::RoundsEntered),
    ] {
        assert_eq!(after(prompt, right).ruling(), &Ruling::Right, "{prompt}");
        assert_eq!(fault(&after(prompt, "3")).1, rule, "{prompt}");
    }
    for other in [
        "How many players do you want to play against?",
        "Number of cards for each of the players:",
        "Number of hands in all rounds:",
    ] {
        assert_eq!(after(other, "10").ruling(), &Ruling::Right, "{other}");
    }
}

#[test]
fn a_game_that_ends_without_a_deal_did_not_stop_early() {
    let output = [2, 3, 4, 21, 79, 80].map(|number| format!("{}\n", line(number))).concat();
    assert_eq!(judge(&output).ruling(), &Ruling::NeverPrints("each player's cards"));
}

#[test]
fn an_output_that_ends_after_named_scores_stops_early() {
    let scores = "Scores:\nComputer1: 2\nComputer2: 3\nLuis Moreno: 1\nComputer3: 0\nComputer4: 4";
    let second = "Scores:\nComputer1: 3\nComputer2: 2\nLuis Moreno: 1\nComputer3: 2\nComputer4: 2";
    let output = edited(GAME, |number, line| match number {
        21 => Some(scores.into()),
        40 => Some(second.into()),
        _ => (number < 40 && !line.starts_with("Hand")).then(|| line.into()),
    });
    assert_eq!(
        judge(&output).ruling().to_string(),
        "stops early, before it prints the final scores"
    );
}
