use super::{Output, Truth, assert_judged, line, pick};
use parlour::engine::Stream;
use parlour::engine::referee::{Entries, Program};

#[derive(Clone, Copy, PartialEq)]
pub enum CardBug {
    None,
    DealsInBlocks,
    RepeatsACard,
    AcesLow,
    IgnoresSuits,
    TotalsNotAdded,
    LowestWins,
    OneWinnerOnly,
    PlayerTooMany,
    RoundTooFew,
    RoundTooMany,
}

/// A game of High Card in the wording that `style` picks, and the entries that its prompts don't show.
pub fn high_card(mut style: Stream, seed: u32, bug: CardBug) -> (Output, Entries) {
    let style = &mut style;
    let entered: (usize, usize) = (pick(style, &[2, 3, 4, 5, 6, 9]), pick(style, &[1, 2, 3]));
    let players = entered.0 + usize::from(bug == CardBug::PlayerTooMany);
    let rounds = match bug {
        CardBug::RoundTooFew => (entered.1 - 1).max(1),
        _ => entered.1 + usize::from(bug == CardBug::RoundTooMany),
    };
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
            "HIGH CARD\n1. Play 2. Exit\nHow many players? {P}\nHow many rounds? {R}",
            "Number of players (2-52): 99\nInvalid, try again: {P}\nEnter the rounds\n> {R}",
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
    let (mut out, mut entries) = (Output::default(), Entries::default());
    if !banner.contains("{P}") {
        entries.players = entered.0.to_string().parse().ok();
        entries.rounds = entered.1.to_string().parse().ok();
    }
    out.say(&line(banner, &[("P", &entered.0), ("R", &entered.1), ("N", &names[0])]));
    out.say(&line(new_deck, &[("D", &list(&cards, width))]));
    for round in 0..rounds {
        (1..52).rev().for_each(|place| cards.swap(place, stream.below(place as u32 + 1) as usize));
        cards[7] = cards[if bug == CardBug::RepeatsACard { 20 } else { 7 }];
        let start = line(heading, &[("R", &(first + round))]);
        out.state(&cards, &(start + &line(deck, &[("D", &list(&cards, width))])));
        let each = 52 / players;
        let card = |seat: usize, hand: usize| {
            cards[if bug == CardBug::DealsInBlocks {
                seat * each + hand
            } else {
                hand * players + seat
            }]
        };
        for (index, name) in names.iter().enumerate() {
            let held: Vec<usize> = (0..each).map(|hand| card(index, hand)).collect();
            out.state(&held, &line(seat, &[("N", name), ("C", &each), ("D", &list(&held, 52))]));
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
            out.state(
                (number, best),
                &line(
                    hand,
                    &[
                        ("H", &(number + 1)),
                        ("N", &names[best]),
                        ("X", &spell(played[best])),
                        ("D", &list(&played, 52)),
                    ],
                ),
            );
        }
        sums = won
            .iter()
            .zip(&sums)
            .map(|(won, sum)| won + if bug == CardBug::TotalsNotAdded { 0 } else { *sum })
            .collect();
        let shown_sums = scores.1.contains("{T}").then_some(&sums);
        out.state((&won, shown_sums), &show(scores, &won, &sums));
    }
    let top =
        *if bug == CardBug::LowestWins { sums.iter().min() } else { sums.iter().max() }.unwrap();
    let winners = (0..players)
        .filter(|&seat| sums[seat] == top)
        .take(if bug == CardBug::OneWinnerOnly { 1 } else { players });
    let winners = winners.map(|seat| &*names[seat]).collect::<Vec<_>>().join(" and ");
    // A title alone states no totals, so a game that ends too soon only shows at its winner.
    match totals {
        (title, "") if !title.contains("{L}") => out.say(&show(totals, &sums, &sums)),
        _ => out.state(("totals", &sums), &show(totals, &sums, &sums)),
    }
    out.state(&winners, &line(winner, &[("N", &winners), ("V", &top)]));
    (out, entries)
}

#[test]
fn high_card_gets_its_true_verdict_and_line_in_any_wording() {
    use CardBug::*;
    let bugs = [
        DealsInBlocks,
        RepeatsACard,
        AcesLow,
        IgnoresSuits,
        TotalsNotAdded,
        LowestWins,
        OneWinnerOnly,
        PlayerTooMany,
        RoundTooFew,
        RoundTooMany,
    ];
    assert_judged((1..=400).flat_map(|seed| {
        let play = move |bug| high_card(Stream::new(seed.into()), seed, bug);
        [None, bugs[seed as usize % bugs.len()]].map(|bug| {
            let (output, entries) = play(bug);
            let report = Program::HighCard.check(&output.text, entries).unwrap();
            let truth = match output.truth(&play(None).0) {
                // Totals may be running ones, so the end of the game may only show at its winner.
                Truth::WrongAt(lines) if bug == RoundTooFew => {
                    Truth::WrongAt(*lines.start()..=output.text.lines().count())
                }
                truth => truth,
            };
            (output, truth, report)
        })
    }));
}
