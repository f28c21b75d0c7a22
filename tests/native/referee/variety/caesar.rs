use super::{Output, Truth, assert_judged, line, pick};
use parlour::engine::Stream;
use parlour::engine::caesar::{CRand, Library, cipher, generate_word, valid_seed, validate_sides};
use parlour::engine::referee::{Entries, Program};

#[derive(Clone, Copy, PartialEq)]
pub enum DiceBug {
    None,
    TieTakes,
    HigherTakes,
    NeverGivesBack,
    EndsAtFour,
    WinnersTotal,
    NoWrap,
    WrongLoser,
    CountsFromZero,
    WordInCapitals,
    NeverSeeds,
    SeedsFromTheClock,
    SeedsEachRound,
    RollsOtherDice,
    /// This one is no bug.
    SecondDieFirst,
}

/// A game of Cube Caesar in the wording that `style` picks.
pub fn caesar(mut style: Stream, seed: u32, dice: &str, bug: DiceBug) -> Output {
    let style = &mut style;
    let names = [
        pick(
            style,
            &[
                "Ada", "maria", "Zoë", "Li", "Player", "Word", "Dice", "Sum", "Roll", "Seed",
                "Lost", "bob",
            ],
        ),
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
    let prompts = pick(
        style,
        &["", "Seed? {S}\nDice? {D}", "Enter a seed:\n0\nTry again: {S}\nSides (like 2x2): {D}"],
    );
    let mut round = usize::from(bug != DiceBug::CountsFromZero);

    let seeded = |seed: u32| CRand::of(Library::Linux, valid_seed(&seed.to_string()).unwrap());
    let (mut rand, entered) = (
        seeded(if bug == DiceBug::NeverSeeds { 1 } else { seed }),
        validate_sides(dice).unwrap().get(),
    );
    let sides = match bug {
        DiceBug::RollsOtherDice => [entered[0] - 1, entered[1].max(2)],
        DiceBug::SecondDieFirst => [entered[1], entered[0]],
        _ => entered,
    };
    if bug == DiceBug::SeedsFromTheClock {
        // Numbers from the middle of a sequence are as good as those of a seed above 9999.
        (0..100).for_each(|_| _ = rand.rand());
    }
    let word = generate_word(&mut rand);
    let shown = if bug == DiceBug::WordInCapitals && !opening.is_empty() {
        word.to_uppercase()
    } else {
        word.clone()
    };
    let (mut counts, mut totals, mut out) = ([0_usize; 2], [0_u32; 2], Output::default());
    out.say(&(line(banner, &[("N", &names[0])]) + &line(prompts, &[("S", &seed), ("D", &dice)])));
    out.state(&shown, &line(opening, &[("W", &shown)]));
    while counts.iter().all(|&count| count < if bug == DiceBug::EndsAtFour { 4 } else { 5 }) {
        out.state(round, &line(heading, &[("R", &round), ("N", &names[0])]));
        if bug == DiceBug::SeedsEachRound {
            rand = seeded(seed + round as u32);
        }
        let sums = [0, 1].map(|side| {
            let [a, b] = sides.map(|sides| rand.rand() % u32::from(sides) + 1);
            totals[side] += a + b;
            out.state(
                (side, a + b),
                &line(
                    roll,
                    &[
                        ("N", &names[side]),
                        ("A", &a),
                        ("B", &b),
                        ("S", &(a + b)),
                        ("T", &totals[side]),
                    ],
                ),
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
                out.say(&line(
                    taken,
                    &[
                        ("N", &names[side]),
                        ("X", &letter),
                        ("D", &own.abs_diff(other)),
                        ("M", &(5 - counts[side])),
                    ],
                ));
            } else if own == u32::from(entered[0] + entered[1]) && bug != DiceBug::NeverGivesBack {
                counts[side] = counts[side].saturating_sub(1);
            }
        }
        for side in 0..2 {
            let letters = &word[..counts[side]];
            out.state(
                (side, letters),
                &line(
                    held,
                    &[
                        ("N", &names[side]),
                        ("L", &letters),
                        ("P", &format!("{letters:_<5}")),
                        ("C", &counts[side]),
                    ],
                ),
            );
        }
        out.say(&line(
            chatter,
            &[("N", &names[0]), ("T", &totals[0]), ("U", &totals[1]), ("R", &round)],
        ));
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
    out.state(
        ("lost", named),
        &line(loser, &[("N", &names[named]), ("O", &names[1 - named]), ("R", &round)]),
    );
    out.state(&encrypted, &line(ending, &[("W", &word), ("T", &total), ("E", &encrypted)]));
    out
}

/// A game with these `dice` in which the highest sum gives no letter back.
pub fn never_giving_back(dice: &str) -> String {
    caesar(Stream::new(1), 123, dice, DiceBug::NeverGivesBack).text
}

#[test]
fn cube_caesar_gets_its_true_verdict_and_line_in_any_wording() {
    use DiceBug::*;
    const BUGS: [DiceBug; 14] = [
        TieTakes,
        HigherTakes,
        NeverGivesBack,
        EndsAtFour,
        WinnersTotal,
        NoWrap,
        WrongLoser,
        CountsFromZero,
        WordInCapitals,
        NeverSeeds,
        SeedsFromTheClock,
        SeedsEachRound,
        RollsOtherDice,
        SecondDieFirst,
    ];
    assert_judged((2..=561).flat_map(|seed| {
        let dice =
            pick(&mut Stream::new(u64::from(seed) << 20), &["3x3", "2x4", "5x5", "2x2", "4x1"]);
        let print = move |bug| caesar(Stream::new(seed.into()), seed, dice, bug);
        [None, BUGS[seed as usize % BUGS.len()]].map(|bug| {
            let (output, right, mut entries) = (print(bug), print(None), Entries::default());
            if !output.text.contains(dice) {
                (entries.seed, entries.dice) =
                    (valid_seed(&seed.to_string()).ok(), validate_sides(dice).ok());
            }
            let report = Program::Caesar.check(&output.text, entries).unwrap();
            let truth = match bug {
                SecondDieFirst => Truth::Right,
                // One word in 400 is some seed's by chance.
                SeedsFromTheClock if report.seed().is_some() => Truth::WrongAt(1..=usize::MAX),
                SeedsFromTheClock | SeedsEachRound => Truth::NotConfirmed,
                // A word that is not printed at first is known from the line that spells it.
                NeverSeeds if output.facts[0].0.len() != "'rlpal'".len() => {
                    Truth::WrongAt(1..=usize::MAX)
                }
                // A roll is only wrong if neither order of the dice gives it.
                RollsOtherDice => match [&right, &print(SecondDieFirst)].map(|it| output.truth(it))
                {
                    [Truth::WrongAt(one), Truth::WrongAt(other)] => {
                        Truth::WrongAt(if one.start() > other.start() { one } else { other })
                    }
                    _ => Truth::Right,
                },
                _ => output.truth(&right),
            };
            (output, truth, report)
        })
    }));
}
