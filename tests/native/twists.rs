//! The twists, against solved cases and a second, naive solver.

use crate::puzzles::{Naive, assert_good, generated, numbers, rows, start};
use parlour::engine::puzzle::{Deal, Move, Origin, Twist};
use parlour::engine::{Date, Game, IllegalMove, Record, RecordError};
use parlour::testing::{
    Idea, Solution, best_swap, found_deal, found_origins, key_moves, opening_move,
};
use std::collections::BTreeSet;

/// A position under a twist, which shares no code with the engine.
#[derive(Clone)]
struct Twisted {
    table: Naive,
    twist: String,
    /// The seat or the hand that the twist names.
    of: usize,
    played: Vec<i32>,
    coins: [i32; 3],
    swap: Vec<i32>,
    met_a_reply: bool,
}

impl Twisted {
    fn new(table: Naive, twist: &str, of: usize) -> Self {
        let (played, coins, swap, met_a_reply) = Default::default();
        Self { table, twist: twist.to_owned(), of, played, coins, swap, met_a_reply }
    }

    /// Reads the opening lines of a transcript.
    fn of(deal: Deal) -> Self {
        let (table, heading) = (Naive::of(deal), start(deal).heading());
        let words: Vec<&str> = heading.lines().nth(4).unwrap().split(' ').collect();
        let named = words
            .get(2)
            .map(|word| table.names.iter().position(|it| it == word).or(word.parse().ok()));
        assert_eq!(words[0], "Twist:");
        Self::new(table, words[1], named.map_or(0, Option::unwrap))
    }

    fn swapped(&self, given: i32, taken: i32) -> Self {
        let mut next = Self { swap: vec![given, taken], ..self.clone() };
        for (seat, old, new) in [(0, given, taken), (self.of, taken, given)] {
            next.table.cards[seat].retain(|&card| card != old);
            next.table.cards[seat].push(new);
            next.table.cards[seat].sort();
        }
        next
    }

    fn after(&self, card: i32) -> Self {
        let ((down, mut taker), mut next) = (self.table.hand(card), self.clone());
        if self.twist == "middle" {
            taker = (0..3)
                .find(|&seat| down.iter().filter(|&&it| it < down[seat]).count() == 1)
                .unwrap();
        }
        next.met_a_reply |=
            self.table.cards[0].iter().any(|&it| self.table.hand(it).0[1..] != down[1..]);
        next.table.cards.iter_mut().for_each(|cards| cards.retain(|it| !down.contains(it)));
        next.table.leader = taker;
        next.coins[taker] += next.table.prizes.remove(0);
        next.played.push(card);
        if self.twist == "pass" && next.played.len() == self.of {
            next.table.cards.rotate_right(1);
        }
        next
    }

    fn score(&self) -> i32 {
        match self.twist.as_str() {
            "help" => self.coins[self.of],
            "level" => self.coins.iter().min().unwrap() - self.coins.iter().max().unwrap(),
            _ => self.coins[0],
        }
    }

    /// Every way in which it can end.
    fn endings(&self) -> Vec<Self> {
        let cards = &self.table.cards;
        if self.twist == "swap" && self.swap.is_empty() {
            let swaps = cards[0]
                .iter()
                .flat_map(|&given| cards[self.of].iter().map(move |&taken| (given, taken)));
            return swaps.flat_map(|(given, taken)| self.swapped(given, taken).endings()).collect();
        } else if cards[0].is_empty() {
            return vec![self.clone()];
        }
        cards[0].iter().flat_map(|&card| self.after(card).endings()).collect()
    }

    fn answers(&self) -> Vec<Self> {
        let endings = self.endings();
        let best = endings.iter().map(Self::score).max().unwrap();
        endings.into_iter().filter(|it| it.score() == best).collect()
    }

    /// The score of each of the six routine ways of playing, after giving the lowest card for the highest.
    fn routine_scores(&self) -> [i32; 6] {
        let cards = &self.table.cards;
        let first = if self.twist == "swap" {
            self.swapped(cards[0][0], *cards[self.of].last().unwrap())
        } else {
            self.clone()
        };
        [0, 1, 2, 3, 4, 5].map(|routine| {
            let mut position = first.clone();
            while !position.table.prizes.is_empty() {
                let rank = |next: &Self| {
                    let (card, takes) =
                        (*next.played.last().unwrap(), i32::from(next.table.leader == 0));
                    [
                        (0, -card),
                        (0, card),
                        (takes, -card),
                        (-takes, card),
                        (next.score(), -card),
                        (next.score(), card),
                    ][routine]
                };
                position = position.table.cards[0]
                    .iter()
                    .map(|&card| position.after(card))
                    .max_by_key(rank)
                    .unwrap();
            }
            position.score()
        })
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let swap = self.swap.first().map(|&given| Move::Swap(given as u8, self.swap[1] as u8));
        swap.into_iter().chain(self.played.iter().map(|&card| Move::Play(card as u8)))
    }
}

/// Checks that the engine is solved by just those ways to play `deal` that the naive solver finds best.
fn assert_agrees(deal: Deal) {
    let (naive, puzzle) = (Twisted::of(deal), start(deal));
    let best = naive.answers()[0].score();
    assert_eq!(puzzle.goal(), best, "{deal}");
    for ending in naive.endings() {
        let mut puzzle = puzzle.clone();
        ending.moves().for_each(|step| drop(puzzle.apply(step).unwrap()));
        assert_eq!(
            (puzzle.total(), puzzle.stars() == 3),
            (ending.score(), ending.score() == best),
            "{deal}"
        );
    }
}

/// Checks the requirements of a good twist, and returns the one idea that the result explains.
fn assert_good_twist(deal: Deal) -> Idea {
    assert_agrees(deal);
    let naive = Twisted::of(deal);
    let [answer] = &naive.answers()[..] else { panic!("{deal} has several answers") };
    assert!(naive.routine_scores().iter().all(|score| score + 2 <= answer.score()), "{deal}");
    assert!(answer.met_a_reply, "{deal}");
    let own = if naive.twist == "pass" { naive.of } else { answer.played.len() };
    let held =
        answer.swap.first().map_or(naive.clone(), |&given| naive.swapped(given, answer.swap[1]));
    assert_ne!(answer.played.first(), held.table.cards[0].last(), "{deal}");
    let plain = Twisted::new(naive.table.clone(), "none", 0).answers();
    assert!(plain.iter().all(|it| it.played[..own] != answer.played[..own]), "{deal}");
    match naive.twist.as_str() {
        "level" => assert!(answer.score() == 0 && answer.coins[0] > 0, "{deal}"),
        "swap" => assert_ne!(naive.table.cards[naive.of].last(), answer.swap.last(), "{deal}"),
        _ => assert!(answer.score() > 0, "{deal}"),
    }

    let swap = best_swap(&deal);
    let in_play = swap.map_or(deal, |it| naive.swapped(it[0].into(), it[1].into()).table.deal());
    let hands = Solution::of(&in_play).simplest().hands(&in_play);
    let keys: Vec<Idea> = key_moves(&in_play, &hands).iter().map(|key| key.idea).collect();
    match (opening_move(&deal, swap, &hands), &keys[..]) {
        (Some((idea, _)), _) | (None, &[idea]) => idea,
        _ => panic!("{deal} has the ideas {keys:?}"),
    }
}

#[test]
fn the_engine_agrees_with_the_solved_cases() {
    let rows = rows(include_str!("../cases/twists.tsv"));
    assert_eq!(rows.len(), 40);
    for row in rows {
        let (names, cards) = (
            ["You", row[3], row[5]].map(str::to_owned),
            [2, 4, 6].map(|column| numbers(row[column])),
        );
        let table =
            Naive { cards, names, leader: row[7].parse().unwrap(), prizes: numbers(row[8]) };
        let deal: Deal = format!("{}-{}{}", table.deal(), &row[0][..1], row[1]).parse().unwrap();
        assert_agrees(deal);
        let found: Vec<_> = Twisted::of(deal)
            .answers()
            .into_iter()
            .map(|it| [it.swap, it.played, it.coins.to_vec()])
            .collect();
        assert_eq!(found, [[9, 10, 11].map(|column| numbers(row[column]))], "{row:?}");
    }
}

#[test]
fn a_year_of_dailies_follow_the_week_are_good_and_repeat_no_idea_in_a_week() {
    let days = found_origins().filter(|origin| origin.date() >= Date::new(2027, 1, 4));
    let deals: Vec<Deal> = days.map(|origin| found_deal(origin).unwrap()).collect();
    assert_eq!(deals.len(), 53 * 7);
    for week in deals.chunks(7) {
        let twists: Vec<String> =
            week.iter().map(|it| it.twist().map_or("-".into(), |it| it.to_string())).collect();
        assert_eq!(twists.join(" "), "- swap help - middle level pass");
        let idea = |&deal: &Deal| match deal.twist() {
            Some(_) => assert_good_twist(deal) as u8,
            None => {
                Solution::of(&deal).simplest().surprises().nth(assert_good(deal) - 1).unwrap() as u8
            }
        };
        assert_eq!(week.iter().map(idea).collect::<BTreeSet<_>>().len(), 7);
    }
    assert_eq!(deals.iter().map(Deal::to_string).collect::<BTreeSet<_>>().len(), deals.len());
    assert_eq!(Twist::of_date(Date::new(2027, 1, 3).unwrap()), None);
}

#[test]
fn earlier_dates_and_numbers_keep_the_puzzles_of_the_third_release() {
    for (name, deal) in
        include_str!("../fixtures/puzzles-3.txt").lines().map(|it| it.split_once(' ').unwrap())
    {
        let origin =
            name.parse().map_or_else(|_| Origin::Date(name.parse().unwrap()), Origin::Number);
        assert_eq!(found_deal(origin).unwrap_or_else(|| generated(origin)).to_string(), deal);
    }
}

#[test]
fn the_shipped_puzzles_are_those_that_the_search_finds() {
    assert!(found_origins().all(|origin| found_deal(origin).is_some()));
    for origin in found_origins().step_by(23) {
        assert_eq!(found_deal(origin), Some(generated(origin)), "run ./dev puzzles");
    }
}

#[test]
fn each_chapter_begins_with_a_lesson_and_goes_on_for_ever() {
    for twist in Twist::ALL {
        let lesson = found_deal(Origin::Twist(twist, 1)).unwrap();
        assert_agrees(lesson);
        assert_eq!(
            (lesson.twist(), lesson.prizes().len(), Twisted::of(lesson).answers().len()),
            (Some(twist), 3, 1)
        );
        for origin in [2, 3, 4, 5, 6, 7, 8, 999_999].map(|number| Origin::Twist(twist, number)) {
            let deal = found_deal(origin).unwrap_or_else(|| generated(origin));
            assert_eq!(deal.twist(), Some(twist));
            assert_good_twist(deal);
        }
    }
}

/// You hold 6 7 9, Pip 1 3 4 and Mabel 2 5 8. The answer is to give the 6 for the 2, and play 9, 2, 7.
const SWAP: &str = "1.z.swap-9.121120020-020-615-s2";

#[test]
fn a_swap_comes_first_is_free_to_undo_and_is_in_the_transcript() {
    let record: Record = format!("{SWAP}.708su602s9c2c7c.").parse().unwrap();
    let expected = "Prizes: +3 -2 +2\nYou: 6 7 9\nPip: 1 3 4\nMabel: 2 5 8\nTwist: swap Mabel\nFirst: You\nGoal: 5\n\
        Try 1\nYou give 6 and take 2\nHand 1: You 9, Pip 1, Mabel 8. You +3\nHand 2: You 2, Pip 3, Mabel 5. Mabel -2\n\
        Hand 3: Mabel 6, You 7, Pip 4. You +2\nSolved with 5\n";
    assert_eq!(record.transcript(), expected);
    for (moves, step) in [("9c", 1), ("601s", 1), ("602s705s", 2), ("602s9cr2c", 4)] {
        let refused = format!("{SWAP}.{moves}.").parse::<Record>();
        assert_eq!(refused, Err(RecordError::IllegalMove(step, IllegalMove::NotNow)), "{moves}");
    }
    for twist in ["", "s", "s0", "h3", "p0", "p3", "m1", "x", "l-l"] {
        assert!(format!("121120020-020-615-{twist}").parse::<Deal>().is_err(), "{twist}");
    }
}
