//! The puzzles' rules, solver and generator, against solved cases and a second, naive solver.

use parlour::engine::puzzle::{Deal, Move, Opponent, Origin, Puzzle, Settings};
use parlour::engine::{Date, Game, IllegalMove, Record, RecordError};
use parlour::testing::{CHAPTERS, Generator, Idea, Solution, Table, course_deal, key_moves};
use std::collections::BTreeSet;

/// A position as plain lists. It shares no code with the engine.
#[derive(Clone)]
pub struct Naive {
    pub cards: [Vec<i32>; 3],
    pub names: [String; 3],
    pub leader: usize,
    pub prizes: Vec<i32>,
}

/// The cells of each row of a table of cases, without its heading.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect()).collect()
}

pub fn numbers(text: &str) -> Vec<i32> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

impl Naive {
    /// Reads the opening lines of a transcript.
    pub fn of(deal: Deal) -> Self {
        let heading = start(deal).heading();
        let lines: Vec<_> = heading.lines().map(|line| line.split_once(": ").unwrap()).collect();
        let names = [1, 2, 3].map(|line| lines[line].0.to_owned());
        let leader = names.iter().position(|name| name == lines[lines.len() - 2].1).unwrap();
        Self {
            cards: [1, 2, 3].map(|line| numbers(lines[line].1)),
            names,
            leader,
            prizes: numbers(lines[0].1),
        }
    }

    pub fn deal(&self) -> Deal {
        let holder =
            |card| self.cards.iter().position(|cards| cards.contains(&card)).unwrap().to_string();
        let holders: String = (1..=3 * self.prizes.len() as i32).map(holder).collect();
        let [second, third] = [1, 2].map(|seat| {
            ["Pip", "Otto", "Mabel", "Max", "Dot"]
                .iter()
                .position(|it| *it == self.names[seat])
                .unwrap()
        });
        let prizes: String = self.prizes.iter().map(|prize| (prize + 3).to_string()).collect();
        format!("{holders}-{second}{third}{}-{prizes}", self.leader).parse().unwrap()
    }

    /// Each seat's card, and the winner, if you play `yours`.
    pub fn hand(&self, yours: i32) -> ([i32; 3], usize) {
        let (mut down, prize) = ([0; 3], self.prizes[0]);
        for seat in (self.leader..self.leader + 3).map(|seat| seat % 3) {
            let (cards, top) = (&self.cards[seat], *down.iter().max().unwrap());
            let (lowest, highest) = (cards[0], cards[cards.len() - 1]);
            down[seat] = match self.names[seat].as_str() {
                "You" => yours,
                "Pip" if prize > 0 && top > 0 => {
                    *cards.iter().find(|&&card| card > top).unwrap_or(&lowest)
                }
                "Otto" if prize > 0 && highest > top => highest,
                "Mabel" if prize >= 3 => highest,
                "Max" => highest,
                _ => lowest,
            };
        }
        (down, (0..3).max_by_key(|&seat| down[seat]).unwrap())
    }

    fn is_surprise(&self, card: i32) -> bool {
        let wins = |card: &i32| self.hand(*card).1 == 0;
        let is_largest = self.prizes.iter().all(|&prize| prize <= self.prizes[0]);
        match self.prizes[0] {
            ..0 => wins(&card) && !self.cards[0].iter().all(wins),
            _ if wins(&card) => false,
            _ if is_largest && self.cards[0].iter().any(wins) => true,
            _ => self.hand(card).0[1..] != self.hand(self.cards[0][0]).0[1..],
        }
    }

    /// The total and the number of surprises of every order of your cards.
    fn outcomes(&self) -> Vec<(i32, usize)> {
        if self.prizes.is_empty() {
            return vec![(0, 0)];
        }
        let after = |&card: &i32| {
            let ((down, winner), mut next) = (self.hand(card), self.clone());
            next.cards.iter_mut().for_each(|cards| cards.retain(|it| !down.contains(it)));
            next.leader = winner;
            let won = next.prizes.remove(0) * i32::from(winner == 0);
            let surprise = usize::from(self.is_surprise(card));
            next.outcomes()
                .into_iter()
                .map(move |(total, surprises)| (total + won, surprises + surprise))
        };
        self.cards[0].iter().flat_map(after).collect()
    }
}

pub fn start(deal: Deal) -> Puzzle {
    Puzzle::start(Settings::new(Origin::Number(1), deal))
}

pub fn generated(origin: Origin) -> Deal {
    let mut generator = Generator::new(origin);
    std::iter::repeat_with(|| generator.work()).flatten().next().unwrap()
}

/// Checks with the naive solver that `deal` is good, and returns the fewest surprises that solve it.
pub fn assert_good(deal: Deal) -> usize {
    let outcomes = Naive::of(deal).outcomes();
    let best = outcomes.iter().map(|it| it.0).max().unwrap();
    let sensible = outcomes.iter().filter(|it| it.1 == 0).map(|it| it.0).max().unwrap();
    let answers: Vec<_> = outcomes.iter().filter(|it| it.0 == best).collect();
    assert_eq!(start(deal).goal(), best, "{deal}");
    assert!(best > 0 && best >= sensible + 2, "{deal}");
    assert!(answers.len() <= [1, 1, 2, 4][deal.prizes().len() - 3], "{deal}");
    answers.iter().map(|it| it.1).min().unwrap()
}

#[test]
fn the_solver_agrees_with_the_solved_cases() {
    let rows = rows(include_str!("../cases/puzzles.tsv"));
    assert_eq!(rows.len(), 40);
    for row in rows {
        let names = ["You", row[1], row[3]].map(str::to_owned);
        let cards = [0, 2, 4].map(|column| numbers(row[column]));
        let deal =
            Naive { cards, names, leader: row[5].parse().unwrap(), prizes: numbers(row[6]) }.deal();
        let solution = Solution::of(&deal);
        let good = if solution.is_good(&deal) { "yes" } else { "no" };
        let (orders, surprises) = (solution.answers.len(), solution.simplest().surprises().count());
        let found = format!("{} {orders} {} {good} {surprises}", solution.best, solution.sensible);
        assert_eq!(found, row[7..12].join(" "), "{row:?}");
        let mut puzzle = start(deal);
        numbers(row[12]).into_iter().for_each(|card| drop(puzzle.apply(Move::Play(card as u8))));
        assert_eq!(puzzle.stars(), 3, "{row:?}");
    }
}

#[test]
fn a_year_of_dailies_before_the_twists_are_good_different_and_rise_through_the_week() {
    // 5 January 2026 is a Monday.
    let days =
        (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2026, month, day)));
    let deals: Vec<Deal> = days.skip(4).map(|date| generated(Origin::Date(date))).collect();
    for week in deals.chunks_exact(7) {
        let surprises: Vec<usize> = week.iter().map(|&deal| assert_good(deal)).collect();
        assert_eq!((surprises, week[0].prizes().len()), (vec![1, 1, 1, 1, 1, 2, 2], 4));
        let ideas = |deal: &Deal| Solution::of(deal).simplest().surprises().collect::<Vec<_>>();
        let baits_pip = |deal: &&Deal| {
            deal.opponents().contains(&Opponent::Pip) && ideas(deal).contains(&Idea::Bait)
        };
        assert!(week.iter().filter(baits_pip).count() <= 3);
        assert_eq!(
            week.iter().flat_map(ideas).map(|idea| idea as u8).collect::<BTreeSet<_>>().len(),
            3
        );
    }
    // Two days of 2026 were released with the same puzzle.
    assert_eq!(deals.iter().map(Deal::to_string).collect::<BTreeSet<_>>().len(), deals.len() - 1);
}

#[test]
fn each_puzzle_of_the_course_is_good_and_needs_its_chapters_idea() {
    for number in 1..=24 {
        let deal = course_deal(Origin::Number(number)).unwrap();
        let ideas: Vec<Idea> = Solution::of(&deal).simplest().surprises().collect();
        assert_eq!(assert_good(deal), ideas.len());
        match CHAPTERS[(number as usize - 1) / 6] {
            Some(idea) => assert_eq!(ideas, [idea], "{number}"),
            None => assert!(ideas.len() == 2 && ideas[0] != ideas[1], "{number}"),
        }
    }
    assert_eq!([0, 25].map(|number| course_deal(Origin::Number(number))), [None, None]);
    (25..39)
        .chain([999_999])
        .for_each(|number| assert!(assert_good(generated(Origin::Number(number))) > 0));
}

/// Pip holds 5 6 7 9 12 and Mabel 1 2 3 10 13. The answer is 15, 8, 4, 11, 14.
const EXAMPLE: &str = "1.z.2026-12-25.222011101201200-020-60168";

fn played(moves: &str) -> Record {
    format!("{EXAMPLE}.{moves}.").parse().unwrap()
}

#[test]
fn stars_follow_the_tries_and_hints() {
    for (before, stars) in
        [("", 3), ("4cu", 2), ("4c8cuu", 2), ("4c8c11c14c15c1-", 2), ("4cr8cr", 1), ("_", 1)]
    {
        let parlour::engine::AnyGame::Puzzle(puzzle) =
            played(&format!("{before}15c8c4c11c14c")).game().clone()
        else {
            panic!()
        };
        assert_eq!(puzzle.stars(), stars, "{before}");
    }
}

#[test]
fn a_transcript_repeats_the_hands_that_a_try_kept() {
    let expected = "Prizes: +3 -3 -2 +3 +5\nYou: 4 8 11 14 15\nPip: 5 6 7 9 12\nMabel: 1 2 3 10 13\n\
        First: You\nGoal: 8\nTry 1\n\
        Hand 1: You 15, Pip 5, Mabel 13. You +3\nHand 2: You 4, Pip 6, Mabel 1. Pip -3\nTry 2\n\
        Hand 1: You 15, Pip 5, Mabel 13. You +3\nHand 2: You 8, Pip 6, Mabel 1. You -3\n\
        Hand 3: You 4, Pip 7, Mabel 2. Pip -2\nHand 4: Pip 9, Mabel 10, You 11. You +3\n\
        Hand 5: You 14, Pip 12, Mabel 3. You +5\nSolved with 8\n";
    assert_eq!(played("15c4cu8c4c11c14c").transcript(), expected);
    assert!(
        played("4c8c11c14c15c").transcript().lines().last().unwrap().starts_with("Finished with ")
    );
}

#[test]
fn a_key_move_is_explained_and_a_hint_finds_the_first_wrong_card() {
    let deal: Deal = EXAMPLE.rsplit('.').next().unwrap().parse().unwrap();
    let hands = |cards: &[u8]| {
        let mut hands = Vec::new();
        cards
            .iter()
            .for_each(|&card| hands.push(Table::after(&deal, &hands).hand_with(&deal, card)));
        hands
    };
    let keys = key_moves(&deal, &hands(&[15, 8, 4, 11, 14]));
    assert_eq!(
        keys.iter().map(|key| (key.hand, key.idea)).collect::<Vec<_>>(),
        [(1, Idea::TakeTheTrap)]
    );
    let told = "Your 8 took the −3 in hand 2. That saved your 4 to avoid the −2 trap.";
    assert_eq!(keys[0].explanation, told);
    let wrong = [&[15, 8][..], &[15, 4, 8], &[4]]
        .map(|cards| Solution::of(&deal).first_wrong(&hands(cards)));
    assert_eq!(wrong, [None, Some(1), Some(0)]);
}

#[test]
fn a_bad_record_is_refused() {
    for (text, why) in [
        ("1.z.1.120102201-000-658..".to_owned(), RecordError::NotARecord),
        ("1.z.1.120102200-040-658..".to_owned(), RecordError::NotARecord),
        ("1.z.1.120102201-040-638..".to_owned(), RecordError::NotARecord),
        (format!("{EXAMPLE}.200c."), RecordError::IllegalMove(1, IllegalMove::CardNotHeld)),
        (format!("{EXAMPLE}.u."), RecordError::IllegalMove(1, IllegalMove::NotNow)),
        (format!("{EXAMPLE}.300c."), RecordError::UnknownMove(1)),
    ] {
        assert_eq!(text.parse::<Record>(), Err(why), "{text}");
    }
}
