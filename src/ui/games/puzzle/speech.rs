//! The text that describes a puzzle, on screen and to screen readers.

use crate::engine::Game;
use crate::engine::prize::{amount, signed};
use crate::engine::puzzle::course::{CHAPTER_LENGTH, CHAPTERS, course_index};
use crate::engine::puzzle::solver::{Idea, Solution};
use crate::engine::puzzle::table::{Hand, seats_from};
use crate::engine::puzzle::{Deal, Event, HINTS_TO_ANSWER, Opponent, Puzzle};
use crate::ui::words::count;

pub fn habit(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Pip => {
            "Plays his lowest card that wins. If he can’t, is first, or it’s a trap, he plays his lowest."
        }
        Opponent::Otto => {
            "Plays his highest if no card so far beats it. Otherwise, and on a trap: his lowest."
        }
        Opponent::Mabel => {
            "Plays her highest if the prize is 3 coins or more. Otherwise, her lowest."
        }
        Opponent::Max => "Always plays his highest card.",
        Opponent::Dot => "Always plays her lowest card.",
    }
}

/// The name of an idea and a line about it. `None` stands for two ideas at once.
pub fn idea(idea: Option<Idea>) -> (&'static str, &'static str) {
    match idea {
        Some(Idea::Bait) => {
            ("Bait", "Lose a hand with a good card, to change what an opponent plays.")
        }
        Some(Idea::TakeTheTrap) => {
            ("Take the trap", "Lose a few coins on purpose, to gain more later.")
        }
        Some(Idea::LetItGo) => {
            ("Let it go", "Give up the biggest prize, although you could win it.")
        }
        None => ("Two at once", "These need two ideas together."),
    }
}

/// The name and the line of the chapter that `puzzle` is in, if it is in the course.
pub fn chapter(puzzle: &Puzzle) -> Option<(&'static str, &'static str)> {
    let index = course_index(puzzle.settings().origin())?;
    Some(idea(CHAPTERS[index / CHAPTER_LENGTH as usize]))
}

/// "Goal: 8 coins. You have 3."
pub fn goal(puzzle: &Puzzle) -> String {
    format!("Goal: {}. You have {}.", count(puzzle.goal() as usize, "coin"), amount(puzzle.total()))
}

/// "You take +3" or "Pip takes −2".
fn taking(deal: &Deal, hand: &Hand) -> String {
    let verb = if hand.winner == 0 { "take" } else { "takes" };
    format!("{} {verb} {}", deal.name(hand.winner), signed(hand.prize))
}

/// The cards that the opponents play in `hand`, who takes it, and who goes first after it.
pub fn preview(puzzle: &Puzzle, hand: &Hand) -> String {
    let deal = puzzle.deal();
    let mut text = String::new();
    for seat in seats_from(hand.leader).into_iter().filter(|&seat| seat != 0) {
        text += &format!("{} plays {}. ", deal.name(seat), hand.cards[seat]);
    }
    let next = match hand.winner {
        _ if puzzle.hands().len() + 1 >= deal.prizes().len() => ".",
        0 => ", and go first next.",
        _ => ", and goes first next.",
    };
    text + &taking(deal, hand) + next
}

/// What is at stake in the next hand, or how the try ended.
pub fn situation(puzzle: &Puzzle, is_teaching: bool) -> String {
    let (deal, played) = (puzzle.deal(), puzzle.hands().len());
    let before = puzzle.hands().last().map(|hand| taking(deal, hand) + ". ").unwrap_or_default();
    let Some(&prize) = deal.prizes().get(played) else {
        return match (puzzle.outcome(), chapter(puzzle)) {
            (Some(_), _) => format!(
                "Solved, with {}. Nobody can do better.",
                count(puzzle.stars().into(), "star")
            ),
            (_, Some((_, advice))) => format!("That is less than the goal. {advice}"),
            _ => "That is less than the goal. Undo a card, or start again.".to_owned(),
        };
    };
    let coins = count(prize.unsigned_abs().into(), "coin");
    match (prize < 0, is_teaching, played) {
        (true, true, 0) => format!(
            "Everyone plays one card, and the highest takes the prize. This one is a trap: it loses {coins}. Pick a card to see what would happen."
        ),
        (true, ..) => format!("{before}This hand is a trap: the highest card loses {coins}."),
        (_, true, 0) => format!(
            "Everyone plays one card, and the highest wins {coins}. Pick a card to see what would happen."
        ),
        (_, true, 1) => {
            format!("{before}Whoever takes a hand goes first in the next. The prize is {coins}.")
        }
        _ => format!("{before}The highest card now wins {coins}."),
    }
}

/// The hint that has just been asked for: the idea, the first wrong card, the next right one, and
/// then the whole answer.
pub fn hint(puzzle: &Puzzle) -> String {
    let (solution, hands) = (Solution::of(puzzle.deal()), puzzle.latest_try());
    let (wrong, answer) = (solution.first_wrong(hands), solution.nearest(hands));
    let ideas = answer
        .ideas
        .iter()
        .enumerate()
        .filter_map(|(hand, it)| Some((hand + 1, idea(Some((*it)?)))));
    match (puzzle.hints(), ideas.collect::<Vec<_>>().as_slice(), wrong) {
        (1, [(hand, (name, line))], _) => format!("The idea is “{name}”, in hand {hand}. {line}"),
        (1, [(one, (first, _)), (other, (second, _)), ..], _) => {
            format!("There are two ideas: “{first}” in hand {one}, and “{second}” in hand {other}.")
        }
        (..=2, _, Some(index)) => {
            format!(
                "Your first wrong card was the {}, in hand {}.",
                hands[index].cards[0],
                index + 1
            )
        }
        (..HINTS_TO_ANSWER, ..) => {
            let index = wrong.unwrap_or(hands.len()).min(puzzle.deal().prizes().len() - 1);
            format!("In hand {}, play the {}.", index + 1, answer.order[index])
        }
        _ => {
            let cards = answer.order.iter().filter(|&&card| card > 0).map(u8::to_string);
            format!(
                "The answer is to play {}, in that order.",
                cards.collect::<Vec<_>>().join(", ")
            )
        }
    }
}

/// The screen reader's announcement of a move whose first event was `event`.
pub fn announcement(puzzle: &Puzzle, event: Event) -> Vec<String> {
    let deal = puzzle.deal();
    let mut lines = match (event, puzzle.hands().last()) {
        (Event::Hinted, _) => return vec![hint(puzzle)],
        (Event::TookBack, _) | (_, None) => vec![format!("Try {}.", puzzle.try_number())],
        (_, Some(hand)) => {
            let play = |seat| format!("{} {}.", deal.name(seat), hand.cards[seat]);
            seats_from(hand.leader).map(play).to_vec()
        }
    };
    lines.extend([situation(puzzle, false), goal(puzzle)]);
    if !puzzle.is_finished() {
        lines.push(format!("First to play: {}.", deal.name(puzzle.table().leader)));
    }
    lines
}
