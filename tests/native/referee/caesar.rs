use super::outputs::{caesar, edited, fault, judge_caesar as judge, needs, with_line, without};
use parlour::engine::caesar::{Library, cipher, validate_sides};
use parlour::engine::referee::{Rule, Ruling, check_caesar};

/// 87 lines. Kled loses with `rlpal`, which becomes `lfjuf`.
fn game() -> String {
    caesar("123", "3x3")
}

/// A game of seed 123's rolls, under a word that no seed gives.
fn unseeded(output: &str) -> String {
    output.replace(" r\n", " z\n").replace(" rl", " zl").replace("lfjuf", &cipher("zlpal", 46))
}

#[test]
fn extra_text_around_the_phrases_is_ignored() {
    let rules =
        "If a player rolled a 6, the player's word is cut. Who spells it has lost the game.\n";
    for (old, new) in [
        ("The randomly", &*format!("{rules}Seed: The randomly")),
        ("Round 1 s", &format!("{rules}Round 1 s")),
        ("is: rlpal\nRound 1", "is:\nrlpal\nRound 1"),
        ("is: rlpal\nRound 1", "is: rlpalEnter your name: Round 1"),
        ("Round 1 s", "Kled's word is:\nBob's word is:\nRound 1 s"),
        ("Round ", "The randomly generated word is: rlpal\nRound "),
        ("Kled rolled", "Press Enter to rollKled rolled"),
        ("now!\n", "now! "),
        ("\nBob's", "   Bob's"),
        ("\nBob's", "Bob's"),
        ("\n", " "),
        ("rolled a 6\n", "rolled a [6]!\n"),
        ("Bob rolled a 6\n", "Bob rolled a 6\nBob rolled a 6, the highest!\n"),
        ("Kled rolled a 4\n", "Kled rolled a 1 and a 3\nKled rolled a 4 (1 + 3)\n"),
        ("is: rlp\n", "is: r l p _ _\n"),
        ("is: rl\n", "is: \"rl\" (2 letters)\n"),
        ("is: r\n", "is: r\0\0\0\0\n"),
        ("is:\n", "is: (empty)\n"),
        ("is:\n", "is: (no letters yet)\n"),
        ("is:\n", "is:       | Total: 7\n"),
        ("is: rlp\n", "is: [r][l][p]\n"),
        ("'s word is: ", "'s word is:\n"),
        ("\nRound", " Press Enter to go on\nRound"),
        ("\n", "#\n#"),
        ("\n", " ~~\n"),
        ("'", "\u{fffd}"),
        ("Kled", "**Kled**"),
        ("Kled", "Kled\n"),
        ("Bob", "Computer"),
        ("Kled has lost the game!", "Well done Bob, you win"),
        ("lfjuf\n", "lfjufada@laptop:~/c$ "),
        ("lfjuf\n", "lfjufPress any key to continue . . ."),
        ("lfjuf\n", "lfjuf\nPlay again? 1 Yes 2 No: 2\nThe randomly generated word is: rlpal\n"),
    ] {
        assert!(game().contains(old), "{old:?}");
        assert_eq!(judge(&game().replace(old, new)).ruling(), &Ruling::Right, "{new:?}");
    }
    let facts_only = without(&without(&game(), "starting"), "is rolling");
    assert_eq!(judge(&facts_only).ruling(), &Ruling::Right);
    assert!(judge(&facts_only).untested().contains(&Rule::RoundsCounted));
}

#[test]
fn each_kind_of_bug_is_named() {
    for (line, text, rule) in [
        (1, "The randomly generated word is: rlpal\u{7f}", Rule::FiveLetters),
        (1, "The randomly generated word is: rlpalx", Rule::FiveLetters),
        (1, "The randomly generated word is: R L P A L", Rule::FiveLetters),
        (2, "Round 0 starting now!", Rule::RoundsCounted),
        (2, "Round 2 starting now!", Rule::RoundsCounted),
        (4, "Bob rolled a 4", Rule::RoundOrder),
        (4, "Kled rolled a 1", Rule::SumWithinDice),
        (4, "Kled rolled a -4", Rule::SumWithinDice),
        (4, "Kled rolled a 99999999999999999999999", Rule::SumWithinDice),
        (7, "Kled's word is: r", Rule::Tie),
        (7, "Kled's word is: @", Rule::Tie),
        (7, "Kled's word is:\nr", Rule::Tie),
        (7, "Kled's word is: r Press Enter", Rule::Tie),
        (7, "Kled's word is: lp so far", Rule::Tie),
        (7, "## Kled's word is: @ ##", Rule::Tie),
        (8, "Round 2 starting now!", Rule::RoundOrder),
        (21, "Kled's word is: l", Rule::LowerTakes),
        (36, "Bob's word is: \u{1}", Rule::TopWithNoLetter),
        (49, "Kled's word is: rlpa", Rule::ShedFromFour),
        (64, "Bob's word is: rl", Rule::TopSheds),
        (79, "Kled has lost the game!", Rule::PlayerLoses),
        (86, "Round 13 starting now!", Rule::PlayerLoses),
        (86, "Bob has lost the game!", Rule::PlayerLoses),
        (87, "Their encrypted word is rlpal", Rule::Cipher),
        (87, "Their encrypted word is lfjufx", Rule::Cipher),
        (87, "Their encrypted word is ???u?", Rule::CipherWraps),
    ] {
        let report =
            check_caesar(&with_line(&game(), line, text), validate_sides("3x3").ok()).unwrap();
        assert_eq!(fault(&report), (line, rule), "{text}");
        assert!(!report.tested().contains(&rule) && !report.untested().contains(&rule));
    }
}

#[test]
fn a_cipher_that_runs_past_z_in_every_place_is_named() {
    let output = caesar("3", "2x4").replace("apqkn", "{\u{fffd}\u{fffd}\u{fffd}\u{fffd}");
    assert_eq!(fault(&judge(&output)).1, Rule::CipherWraps);
}

#[test]
fn a_fault_says_what_was_expected_and_found_and_why() {
    let report = judge(include_str!("../../cases/check/caesar-both-top.txt"));
    assert_eq!(
        report.ruling().to_string(),
        "line 85: expected “sc”, found “scu”. When both roll the highest possible sum, both give \
         back a letter. Bob had 3 of the letters, and rolled 6 against 6."
    );
}

#[test]
fn a_right_ruling_lists_only_the_rules_that_were_exercised() {
    assert_eq!(judge(&game()).untested(), [Rule::BothTop, Rule::BobLoses]);
    // The first has a shift of 0, and in the second both sides have the same total.
    for (seed, dice) in [("8624", "2x5"), ("21", "3x3")] {
        assert!(judge(&caesar(seed, dice)).untested().contains(&Rule::Cipher));
    }
}

#[test]
fn what_is_missing_is_named() {
    assert_eq!(needs(&judge("Hello")).len(), 5);
    for (left_out, what) in
        [("rolled", "the sums"), ("'s word", "each side's letters"), ("has lost", "who lost")]
    {
        assert_eq!(judge(&without(&game(), left_out)).ruling(), &Ruling::NeverPrints(what));
    }
    // These are there, in a form that is not read.
    assert_eq!(
        needs(&judge(
            &game().replace("rolled a ", "rolled ⚃#").replace(|it| matches!(it, '2'..='6'), "")
        ))[0],
        "NAME rolled a SUM"
    );
    assert_eq!(
        needs(&judge(&game().replace("has lost the game", "a perdu"))),
        ["NAME has lost the game!"]
    );
}

#[test]
fn a_word_that_is_not_printed_is_worked_out() {
    let report = judge(&without(&game(), "generated"));
    assert_eq!((report.ruling(), report.rolls_match()), (&Ruling::Right, true));
    assert_eq!(report.readings()[0].meaning(), "The word: rlpal");
}

#[test]
fn rounds_left_out_raise_no_false_alarm() {
    for output in [game(), without(&game(), "starting")] {
        let rounds: Vec<&str> = output.split_inclusive("Bob's word is: rl\n").collect();
        let shortened = output[..output.find("Kled's word is: r\n").unwrap()].to_owned()
            + "Kled's word is: r\nBob's word is:\n...\n"
            + rounds[rounds.len() - 1];
        assert_eq!(needs(&judge(&shortened)), ["every round, with none left out"]);
    }
}

#[test]
fn a_ruling_that_rests_on_guessed_dice_says_so() {
    // This program was given 2x3, rolls both dice with 2 sides, and so never reaches its highest sum.
    let output = crate::referee::variety::caesar::never_giving_back("2x2");
    let report = judge(&without(&output, "2x2"));
    assert!(report.assumption().unwrap().contains("2x2"), "{}", report.ruling());
    assert_eq!(judge(&game()).assumption(), None);
}

#[test]
fn output_that_stops_early_names_the_next_expected_line() {
    let cut = edited(&game(), |number, line| (number < 22).then(|| line.into()));
    assert_eq!(judge(&cut).ruling().to_string(), "stops early, before “Bob's word is:”");
}

#[test]
fn every_game_in_an_output_is_checked() {
    let second = caesar("9999", "2x4");
    let report = judge(&format!("{}Again? y\n{second}{}", game(), game()));
    assert_eq!((report.ruling(), report.games()), (&Ruling::Right, 3));
    let report = judge(&(game() + &with_line(&second, 2, "Round 13 starting now!")));
    assert_eq!(fault(&report), (89, Rule::RoundsCounted));
    let unfinished = without(&game(), "encrypted") + &second;
    assert_eq!(judge(&unfinished).ruling(), &Ruling::NeverPrints("the encrypted word"));
    let headless = without(&game(), "generated") + &second;
    assert_eq!((judge(&headless).ruling(), judge(&headless).games()), (&Ruling::Right, 2));
}

#[test]
fn the_seed_library_and_dice_are_found() {
    let report = judge(include_str!("../../cases/check/caesar-redirected.txt"));
    assert_eq!(
        (report.library(), report.dice()),
        (Some(Library::Windows), validate_sides("4x2").ok())
    );
    assert!(report.rolls_match());
}

#[test]
fn a_comment_on_a_roll_is_not_another_roll() {
    // Kled rolls the highest sum on line 46, and line 50 ends that round.
    for after_line in [46, 48, 50] {
        let output = edited(&game(), |number, line| {
            let comment = "\nKled rolled a 6, and gives a letter back";
            Some(line.to_owned() + if number == after_line { comment } else { "" })
        });
        let report = judge(&output);
        assert_eq!(report.ruling(), &Ruling::Right, "{after_line}");
        assert!(report.rolls_match(), "{after_line}");
    }
}

#[test]
fn rolls_that_differ_from_the_seed_are_not_confirmed() {
    let other = with_line(&with_line(&game(), 11, "Kled rolled a 3"), 13, "Bob rolled a 3");
    let report = judge(&other.replace("lfjuf", &cipher("rlpal", 45)));
    let said = report.ruling().to_string();
    assert!(said.starts_with(
        "not confirmed: the word is that of seed 123 on Linux, but the rolls differ from round 2"
    ));
    assert!(said.contains("run it twice with one seed") && !report.rolls_match());
}

#[test]
fn dice_come_from_the_answer_to_a_prompt_and_not_from_its_example() {
    let dice_after = |prompt: &str| judge(&format!("{prompt}\n{}", unseeded(&game()))).dice();
    assert_eq!(
        dice_after("Dice (e.g. 2x2): 6x3\nDice (e.g. 2x2): 2 x 4"),
        validate_sides("2x4").ok()
    );
    assert_eq!(dice_after("Dice (e.g. 2x2): "), None);
    assert_eq!(dice_after("Dice, in the form: 2x2"), None);
    assert_eq!(dice_after("Enter the dice. For example: 2x2"), None);
    assert_eq!(fault(&judge(&format!("Dice: 2x2\n{}", game()))).1, Rule::DiceEntered);
}

#[test]
fn the_dice_are_needed_if_no_letter_is_ever_given_back() {
    assert!(matches!(judge(&unseeded(&game())).ruling(), Ruling::NotConfirmed(_)));
    let round = |held: usize| {
        format!(
            "Ada rolled a 2\nBob rolled a 3\nAda's word is: {}\nBob's word is: z\n",
            &"zzzzz"[..held]
        )
    };
    let output = format!(
        "The randomly generated word is: zzzzz\nAda rolled a 3\nBob rolled a 2\nAda's word is:\n\
         Bob's word is: z\n{}Ada has lost the game\nTheir encrypted word is mmmmm",
        (1..=5).map(round).collect::<String>()
    );
    assert_eq!(judge(&output).ruling(), &Ruling::NeedsDice);
    let with = |dice| check_caesar(&output, validate_sides(dice).ok()).unwrap();
    assert!(matches!(with("2x2").ruling(), Ruling::NotConfirmed(_)));
    assert_eq!(fault(&with("1x2")), (9, Rule::TopSheds));
}

#[test]
fn the_seed_is_the_last_answer_that_is_one() {
    let is_right =
        |prompts: &str| *judge(&format!("{prompts}\n{}", game())).ruling() == Ruling::Right;
    for prompts in [
        "Enter a seed (1-9999): {}",
        "Seed?\n{}",
        "Please enter a seed value\n> {}",
        "Seed: 0\nPlease enter a valid value: 12a\nThat is no number.\nTry again: {}",
        "Seed: 10000\nAnother: {}\nYour choice: 7",
        "1. Play 2. Quit\nChoice: 1\nSeed, for example: 5\nSeed: {}\nYour age: 19",
    ] {
        assert_eq!(
            ["0123", "124"].map(|seed| is_right(&prompts.replace("{}", seed))),
            [true, false],
            "{prompts}"
        );
    }
    assert!(is_right("Enter a seed between 1 and 9999: Enter your name: Level: 4"));
}

#[test]
fn the_game_of_seed_1_is_right_only_if_that_may_have_been_entered() {
    let ruling =
        |prompt: &str| judge(&format!("{prompt}{}", caesar("1", "3x3"))).ruling().to_string();
    assert_eq!([ruling(""), ruling("Seed: 1\n")], ["right"; 2]);
    assert!(ruling("Seed: ").starts_with("not confirmed: this is the game of seed 1"));
    assert!(
        ruling("Seed: 21\n")
            .contains("it used seed 1 on Linux, as a program does if it never calls srand")
    );
}

#[test]
fn a_prompt_for_a_number_up_to_9999_asks_for_the_seed() {
    let after = |seed| judge(&format!("Enter a number from 1 to 9999: {seed}\n{}", game()));
    assert_eq!(after(123).ruling(), &Ruling::Right);
    assert!(after(124).ruling().to_string().contains("the word of seed 124"));
}

#[test]
fn a_player_called_bob_is_told_apart_in_other_words() {
    let output = without(&game(), "is rolling").replace("Kled", "Bob");
    let output = output.replace("rolled a", "throws").replace("'s word is:", " holds:");
    assert_eq!(judge(&output).ruling(), &Ruling::Right);
    assert_eq!(fault(&judge(&output.replace("lfjuf", "lfjug"))).1, Rule::Cipher);
}
