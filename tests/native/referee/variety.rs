//! Right and wrong games in many wordings and layouts, with chatter that has numbers and names in it.
//! The programs are imitated here, without the engine's rules.

use parlour::engine::Stream;
use parlour::engine::caesar::{CRand, Library, cipher, generate_word, valid_seed, validate_sides};
use parlour::engine::referee::{Report, Ruling, check_caesar, check_high_card};

fn pick<T: Copy>(stream: &mut Stream, among: &[T]) -> T {
    among[stream.below(among.len() as u32) as usize]
}

/// `template` with each of the `{KEY}`s of `values` filled in, as a line.
fn line(template: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
    let fill = |text: String, (key, value): &(&str, _)| {
        text.replace(&format!("{{{key}}}"), &format!("{value}"))
    };
    if template.is_empty() {
        String::new()
    } else {
        values.iter().fold(template.to_owned(), fill) + "\n"
    }
}

#[derive(Clone, Copy, PartialEq)]
enum DiceBug {
    None,
    TieTakes,
    HigherTakes,
    NeverGivesBack,
    EndsAtFour,
    WinnersTotal,
    NoWrap,
    WrongLoser,
}

/// A game of Cube Caesar in the wording that `style` picks.
fn caesar(mut style: Stream, seed: u32, dice: &str, bug: DiceBug) -> String {
    let style = &mut style;
    let names = [
        pick(style, &["Ada", "maria", "Zoë", "Li", "Player"]),
        pick(style, &["Bob", "Bob", "BOB", "Computer"]),
    ];
    let banner = pick(
        style,
        &[
            "",
            "*** Dungeon Cube Caesar ***",
            "Hi {N}! Beat Bob: whoever gets 5 letters loses.\nRoll 2 dice each round.",
        ],
    );
    let opening = pick(
        style,
        &[
            "The word is: {W}",
            "Today we play for {W}",
            "Secret word = '{W}'",
            "Seed: Name: Dice: word {W}",
            "",
        ],
    );
    let heading = pick(
        style,
        &[
            "Round {R}",
            "--- ROUND {R} ---",
            "Round #{R} begins",
            "Turn {R}:",
            "",
            "[Round {R}] {N} vs Bob",
        ],
    );
    let roll = pick(
        style,
        &[
            "{N} rolled {S}",
            "{N} throws a {S}!",
            "{N}: {A} + {B} = {S}",
            "{N} rolled {A} and {B}",
            "{N}'s sum is {S} (total so far: {T})",
            "{N}'s turn\n Die 1: {A}\n Die 2: {B}\n Sum: {S}",
            "{N} is rolling...\n{N} got {S}",
            "> {N} rolls {S} ({A}, {B})",
            "Sum for {N}: {S}",
        ],
    );
    let held = pick(
        style,
        &[
            "{N} has letters -> {L}",
            "{N} word: {L}",
            "{N}'s letters: [{L}]",
            "{N} ({C}/5): {L}",
            "{N} holds \"{L}\"",
            "Letters of {N}: {P}",
            "{N} now has {C} letters: {L}",
        ],
    );
    let taken = pick(
        style,
        &[
            "",
            "{N} takes the letter {X}",
            "{N} loses this round",
            "{N} was lower by {D}",
            "{N} needs {M} more to lose",
        ],
    );
    let chatter = pick(
        style,
        &[
            "",
            "",
            "Press 1 to go on, {N}",
            "Totals: {N} {T}, Bob {U}",
            "End of round {R}. {N} has played {R} times.",
        ],
    );
    let loser = pick(
        style,
        &[
            "{N} has lost the game!",
            "{N} loses!",
            "The loser is {N}.",
            "{O} wins, well done",
            "Game over after {R} rounds. {N} lost.",
        ],
    );
    let ending = pick(
        style,
        &[
            "After the cipher: {E}",
            "Encrypted word is {E}.",
            "Shift: {T}\nCoded word: {E}",
            "{W} shifted by {T} becomes {E}",
        ],
    );
    let mut round = pick(style, &[0, 1, 1]);

    let (mut rand, sides) = (
        CRand::of(Library::Linux, valid_seed(&seed.to_string()).unwrap()),
        validate_sides(dice).unwrap().get(),
    );
    let word = generate_word(&mut rand);
    let (mut counts, mut totals) = ([0_usize; 2], [0_u32; 2]);
    let mut out = line(banner, &[("N", &names[0])]) + &line(opening, &[("W", &word)]);
    while counts.iter().all(|&count| count < if bug == DiceBug::EndsAtFour { 4 } else { 5 }) {
        out += &line(heading, &[("R", &round), ("N", &names[0])]);
        let sums = [0, 1].map(|side| {
            let [a, b] = sides.map(|sides| rand.rand() % u32::from(sides) + 1);
            totals[side] += a + b;
            out += &line(
                roll,
                &[("N", &names[side]), ("A", &a), ("B", &b), ("S", &(a + b)), ("T", &totals[side])],
            );
            a + b
        });
        for side in 0..2 {
            let (own, other) = (sums[side], sums[1 - side]);
            if if bug == DiceBug::HigherTakes {
                own > other
            } else {
                own < other || own == other && side == 1 && bug == DiceBug::TieTakes
            } {
                counts[side] += 1;
                let letter = &word[counts[side] - 1..counts[side]];
                out += &line(
                    taken,
                    &[
                        ("N", &names[side]),
                        ("X", &letter),
                        ("D", &own.abs_diff(other)),
                        ("M", &(5 - counts[side])),
                    ],
                );
            } else if own == u32::from(sides[0] + sides[1]) && bug != DiceBug::NeverGivesBack {
                counts[side] = counts[side].saturating_sub(1);
            }
        }
        for side in 0..2 {
            let letters = &word[..counts[side]];
            out += &line(
                held,
                &[
                    ("N", &names[side]),
                    ("L", &letters),
                    ("P", &format!("{letters:_<5}")),
                    ("C", &counts[side]),
                ],
            );
        }
        out += &line(
            chatter,
            &[("N", &names[0]), ("T", &totals[0]), ("U", &totals[1]), ("R", &round)],
        );
        round += 1;
    }
    let lost = usize::from(counts[1] > counts[0]);
    let (named, total) = (
        lost ^ usize::from(bug == DiceBug::WrongLoser),
        totals[lost ^ usize::from(bug == DiceBug::WinnersTotal)],
    );
    let unwrapped = word.bytes().map(|letter| letter + (total % 26) as u8).collect::<Vec<_>>();
    let encrypted = if bug == DiceBug::NoWrap {
        String::from_utf8_lossy(&unwrapped).into()
    } else {
        cipher(&word, total)
    };
    out + &line(loser, &[("N", &names[named]), ("O", &names[1 - named]), ("R", &round)])
        + &line(ending, &[("W", &word), ("T", &total), ("E", &encrypted)])
}

/// A game with these `dice` in which the highest sum gives no letter back.
pub fn never_giving_back(dice: &str) -> String {
    caesar(Stream::new(1), 123, dice, DiceBug::NeverGivesBack)
}

#[derive(Clone, Copy, PartialEq)]
enum CardBug {
    None,
    DealsInBlocks,
    RepeatsACard,
    AcesLow,
    IgnoresSuits,
    TotalsNotAdded,
    LowestWins,
    OneWinnerOnly,
}

/// A game of High Card in the wording that `style` picks.
fn high_card(mut style: Stream, seed: u32, bug: CardBug) -> String {
    let style = &mut style;
    let (players, rounds) = (pick(style, &[2, 3, 4, 5, 6, 9]), pick(style, &[1, 2, 3]));
    let (person, computer) = (
        pick(style, &["Ada", "Guest", "Victor King", "Player 0"]),
        pick(style, &["Computer{}", "Computer {}", "CPU #{}", "Player {}"]),
    );
    let names: Vec<String> = (0..players)
        .map(
            |seat| {
                if seat == 0 { person.into() } else { computer.replace("{}", &seat.to_string()) }
            },
        )
        .collect();
    let (spelling, joint, width) =
        (style.below(6), pick(style, &[" ", ", ", " | "]), pick(style, &[52, 13, 10, 1]));
    let spell = |card: usize| {
        let (rank, suit) = (card % 13, card / 13);
        let [short, long] = ["2 3 4 5 6 7 8 9 T J Q K A", "2 3 4 5 6 7 8 9 10 J Q K A"]
            .map(|ranks| ranks.split(' ').nth(rank).unwrap());
        let (letter, symbol) = (["s", "h", "d", "c"][suit], ["♠", "♥", "♦", "♣"][suit]);
        let name = ["Jack", "Queen", "King", "Ace"].get(rank.wrapping_sub(9)).unwrap_or(&long);
        let spellings = [
            format!("{short}{letter}"),
            format!("{long}{}", letter.to_uppercase()),
            format!("{long}{symbol}"),
            format!("[{short}{letter}]"),
            format!("{symbol}{long}"),
            format!("{name} of {}", ["Spades", "Hearts", "Diamonds", "Clubs"][suit]),
        ];
        spellings[spelling as usize].clone()
    };
    let list = |cards: &[usize], width| {
        cards
            .chunks(width)
            .map(|row| row.iter().map(|&card| spell(card)).collect::<Vec<_>>().join(joint))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let banner = pick(
        style,
        &[
            "",
            "HIGH CARD\n1. Play 2. Exit\nHow many players? {P}\nHow many rounds? 3",
            "Welcome {N}! The highest of 52 cards wins 1 point.",
        ],
    );
    let new_deck = pick(style, &["", "", "Original deck:\n{D}", "Here are the cards: {D}"]);
    let heading = pick(style, &["Round {R}", "=== Round {R} of 3 ===", "Starting round {R}!", ""]);
    let deck = pick(style, &["Deck for this round: {D}", "Shuffling...\n{D}", "New deck:\n{D}"]);
    let seat = pick(
        style,
        &["{N}: {D}", "{N}'s cards: {D}", "Cards for {N}:\n  {D}", "{N} ({C} cards) -> {D}"],
    );
    let hand = pick(
        style,
        &[
            "",
            "",
            "Trick {H}: {N} wins with {X}",
            "{N} takes hand {H}",
            "Turn {H}\n{D}\nPoint to {N}",
        ],
    );
    let (scores, totals) = pick(
        style,
        &[
            (("Round points {L}", ""), ("Totals {L}", "")),
            (("Scores this round:", "{N}: {V}"), ("Final scores:", "{N}: {V} points")),
            (("", "{N} scored {V} points"), ("", "{N} has {V} in total")),
            (("Scores: [{L}]", ""), ("Overall: [{L}]", "")),
            (("", "{N}: {V} (running total {T})"), ("GAME OVER", "")),
        ],
    );
    let winner = pick(
        style,
        &[
            "The winner is: {N}",
            "{N} won the game with {V} points!",
            "Congratulations, {N}!",
            "Winner(s):\n{N}",
        ],
    );
    let first = pick(style, &[0, 1, 1]);

    let show = |(title, row): (&str, &str), values: &[usize], sums: &[usize]| {
        let listed = values.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let rows = (0..players).map(|seat| {
            line(row, &[("N", &names[seat]), ("V", &values[seat]), ("T", &sums[seat])])
        });
        line(title, &[("L", &listed)]) + &rows.collect::<String>()
    };
    let (mut cards, mut stream, mut sums) =
        ((0..52).collect::<Vec<usize>>(), Stream::new(seed.into()), vec![0; players]);
    let mut out = line(banner, &[("P", &players), ("N", &names[0])])
        + &line(new_deck, &[("D", &list(&cards, width))]);
    for round in 0..rounds {
        (1..52).rev().for_each(|place| cards.swap(place, stream.below(place as u32 + 1) as usize));
        cards[7] = cards[if bug == CardBug::RepeatsACard { 20 } else { 7 }];
        out += &(line(heading, &[("R", &(first + round))])
            + &line(deck, &[("D", &list(&cards, width))]));
        let each = 52 / players;
        let card = |seat: usize, hand: usize| {
            cards[if bug == CardBug::DealsInBlocks {
                seat * each + hand
            } else {
                hand * players + seat
            }]
        };
        for (index, name) in names.iter().enumerate() {
            out += &line(
                seat,
                &[
                    ("N", name),
                    ("C", &each),
                    ("D", &list(&(0..each).map(|hand| card(index, hand)).collect::<Vec<_>>(), 52)),
                ],
            );
        }
        let mut won = vec![0; players];
        for number in 0..each {
            let strength = |&seat: &usize| {
                let card = card(seat, number);
                (
                    (card + usize::from(bug == CardBug::AcesLow)) % 13,
                    if bug == CardBug::IgnoresSuits { 0 } else { 4 - card / 13 },
                )
            };
            let (best, played) = (
                (0..players).max_by_key(strength).unwrap(),
                (0..players).map(|seat| card(seat, number)).collect::<Vec<_>>(),
            );
            won[best] += 1;
            out += &line(
                hand,
                &[
                    ("H", &(number + 1)),
                    ("N", &names[best]),
                    ("X", &spell(played[best])),
                    ("D", &list(&played, 52)),
                ],
            );
        }
        sums = won
            .iter()
            .zip(&sums)
            .map(|(won, sum)| won + if bug == CardBug::TotalsNotAdded { 0 } else { *sum })
            .collect();
        out += &show(scores, &won, &sums);
    }
    let top =
        *if bug == CardBug::LowestWins { sums.iter().min() } else { sums.iter().max() }.unwrap();
    let winners = (0..players)
        .filter(|&seat| sums[seat] == top)
        .take(if bug == CardBug::OneWinnerOnly { 1 } else { players });
    let winners = winners.map(|seat| &*names[seat]).collect::<Vec<_>>().join(" and ");
    out + &show(totals, &sums, &sums) + &line(winner, &[("N", &winners), ("V", &top)])
}

/// Checks that no verdict on the `games` is false, and that nearly all get one. Each is a right output,
/// the same with a bug, and their reports.
fn assert_judged(games: impl Iterator<Item = [(String, Report); 2]>) {
    let (mut outputs, mut judged) = (0, 0);
    for [right, buggy] in games {
        // A bug need not show in every game.
        let shows = buggy.0 != right.0;
        for ((output, report), is_wrong) in [(right, false), (buggy, shows)] {
            let verdict = matches!(report.ruling(), Ruling::Right | Ruling::Wrong(_));
            assert!(
                !verdict || (*report.ruling() != Ruling::Right) == is_wrong,
                "{output}\n{}",
                report.ruling()
            );
            (outputs, judged) = (outputs + 1, judged + usize::from(verdict));
        }
    }
    println!("{judged} of {outputs} outputs were judged");
    assert!(100 * judged >= 95 * outputs);
}

#[test]
fn cube_caesar_gets_its_true_verdict_in_any_wording() {
    use DiceBug::*;
    assert_judged((1..=400).map(|seed| {
        let mut stream = Stream::new(u64::from(seed) << 20);
        let dice = pick(&mut stream, &["3x3", "2x4", "5x5", "2x2", "4x1"]);
        let bug = pick(
            &mut stream,
            &[TieTakes, HigherTakes, NeverGivesBack, EndsAtFour, WinnersTotal, NoWrap, WrongLoser],
        );
        // A shift of 26 more or less would hide a wrong total in all but the printed number.
        [None, bug].map(|bug| caesar(Stream::new(seed.into()), seed, dice, bug)).map(|output| {
            let report = check_caesar(&output, validate_sides(dice).ok()).unwrap();
            (
                output
                    .lines()
                    .filter(|line| !line.starts_with("Shift"))
                    .collect::<Vec<_>>()
                    .join("\n"),
                report,
            )
        })
    }));
}

#[test]
fn high_card_gets_its_true_verdict_in_any_wording() {
    use CardBug::*;
    assert_judged((1..=400).map(|seed| {
        let bug = pick(
            &mut Stream::new(u64::from(seed) << 20),
            &[
                DealsInBlocks,
                RepeatsACard,
                AcesLow,
                IgnoresSuits,
                TotalsNotAdded,
                LowestWins,
                OneWinnerOnly,
            ],
        );
        [None, bug].map(|bug| high_card(Stream::new(seed.into()), seed, bug)).map(|output| {
            let report = check_high_card(&output).unwrap();
            (output, report)
        })
    }));
}

#[test]
fn no_damage_to_an_output_makes_the_referee_panic() {
    const PIECES: [&str; 16] = [
        "\n",
        " ",
        "♠",
        "…",
        "and",
        "round 1",
        " 7 rolled ",
        ":",
        "[",
        "-9",
        "Bob",
        "As",
        "wins",
        "|",
        "\n---\n",
        "99999999999999999999",
    ];
    let mut stream = Stream::new(7);
    for seed in 1..=300 {
        let style = || Stream::new(seed.into());
        for output in
            [caesar(style(), seed, "3x3", DiceBug::None), high_card(style(), seed, CardBug::None)]
        {
            let mut characters: Vec<String> = output.chars().map(String::from).collect();
            for _ in 0..stream.below(30) {
                let at = stream.below(characters.len() as u32) as usize;
                let end = characters.len().min(at + pick(&mut stream, &[0, 1, 5, 60]));
                characters.splice(at..end, [pick(&mut stream, &PIECES).to_owned()]);
            }
            let damaged = characters.concat();
            for report in [check_caesar(&damaged, None), check_high_card(&damaged)] {
                let line = report.unwrap().ruling().line();
                assert!(
                    line.is_none_or(|line| (1..=damaged.lines().count() + 1).contains(&line)),
                    "{damaged}"
                );
            }
        }
    }
}
