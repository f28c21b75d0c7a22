//! The text that describes a puzzle, on screen and to screen readers.

use crate::engine::Game;
use crate::engine::coach::phrases::plural;
use crate::engine::prize::{amount, signed};
use crate::engine::puzzle::course::{CHAPTER_LENGTH, CHAPTERS, course_index};
use crate::engine::puzzle::solver::{Idea, Solution};
use crate::engine::puzzle::swap::{best_after, best_swap, swap_idea};
use crate::engine::puzzle::table::{Hand, seats_from};
use crate::engine::puzzle::twist::Rule;
use crate::engine::puzzle::{Deal, Event, HINTS_TO_ANSWER, Opponent, Puzzle};
use crate::ui::words::count;

pub fn habit(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Pip => {
            "Tops the cards so far, as cheaply as he can. If he can’t, is first, or it’s a trap: his lowest."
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
        Some(Idea::Gift) => {
            ("A heavy gift", "Give away a card that will take a hand which they don’t want.")
        }
        Some(Idea::Escape) => (
            "Buy an escape",
            "Pay with a card that you can spare, for one that slips under a trap.",
        ),
        Some(Idea::InBetween) => {
            ("In between", "The card to take is neither their highest nor their lowest.")
        }
        Some(Idea::BeatYourFriend) => {
            ("Beat your friend", "Keep a prize from your friend, so that they gain more later.")
        }
        Some(Idea::Push) => {
            ("Push your friend", "Make your friend spend a higher card than they would have.")
        }
        Some(Idea::LetThemFall) => {
            ("Let them fall", "Let your friend take a trap, to gain more later.")
        }
        Some(Idea::PickTheLeader) => (
            "Pick the leader",
            "In a hand that you can’t take, your card decides who goes first next.",
        ),
        Some(Idea::ShareOut) => {
            ("Share it out", "Before you play, decide who has to take each prize.")
        }
        Some(Idea::PickYourCards) => {
            ("Pick your new cards", "Change what is played by the one who will pass to you.")
        }
        Some(Idea::PickTheirCards) => (
            "Pick their new cards",
            "Change what one opponent will have left to pass to the other.",
        ),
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
    let (deal, has) = (puzzle.deal(), amount(puzzle.total()));
    let coins =
        |coins: i32| format!("{} {}", amount(coins), plural(coins.unsigned_abs() as usize, "coin"));
    match (deal.rule, puzzle.goal()) {
        (Rule::Level, 0) => format!(
            "Goal: {} each.",
            coins(deal.prizes().iter().map(|&it| i32::from(it)).sum::<i32>() / 3)
        ),
        (Rule::Level, gap) => format!("Goal: all within {}.", coins(-gap)),
        (Rule::Help(friend), goal) => format!("Goal: {} for {}.", coins(goal), deal.name(friend)),
        (_, goal) => format!("Goal: {}. You have {has}.", coins(goal)),
    }
}

/// How a finished try ended.
pub fn finish(puzzle: &Puzzle) -> String {
    let (deal, coins) = (puzzle.deal(), puzzle.table().coins.map(amount));
    match deal.rule {
        Rule::Level => format!(
            "You {}, {} {}, {} {}",
            coins[0],
            deal.name(1),
            coins[1],
            deal.name(2),
            coins[2]
        ),
        rule => format!("{} finished with {}", deal.name(rule.scorer()), coins[rule.scorer()]),
    }
}

/// What to do next in a swap, once a card may have been `given`.
pub fn swapping(deal: &Deal, given: Option<u8>) -> String {
    let name = if let Rule::Swap(seat) = deal.rule { deal.name(seat) } else { "" };
    match given {
        None => format!(
            "Pick the card that you will give to {name}. Until you play a card, undoing a swap is free."
        ),
        Some(card) => format!("Now pick the card of {name}’s that you take for your {card}."),
    }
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
    let received = puzzle.table().then(hand).cards[0].map(|card| card.to_string());
    let pass = match deal.rule == Rule::Pass(puzzle.hands().len() + 1) {
        true => format!(" You get {}.", received.collect::<Vec<_>>().join(" and ")),
        false => String::new(),
    };
    text + &taking(deal, hand) + next + &pass
}

/// What is at stake in the next hand, or how the try ended.
pub fn situation(puzzle: &Puzzle, is_teaching: bool) -> String {
    let (deal, played) = (puzzle.deal(), puzzle.hands().len());
    let before = match (puzzle.hands().last(), puzzle.swap()) {
        (Some(hand), _) if deal.rule == Rule::Pass(played) => {
            taking(deal, hand) + ". The cards have passed. "
        }
        (Some(hand), _) => taking(deal, hand) + ". ",
        (None, Some([given, taken])) => format!("You gave the {given} for the {taken}. "),
        (None, None) => String::new(),
    };
    let highest = if deal.rule == Rule::Middle { "middle" } else { "highest" };
    let Some(&prize) = deal.prizes().get(played) else {
        return match (puzzle.outcome(), chapter(puzzle)) {
            (Some(_), _) => format!(
                "Solved, with {}. That is the best total possible.",
                count(puzzle.stars().into(), "star")
            ),
            (_, Some((_, advice))) => format!("That is less than the goal. {advice}"),
            _ => "That misses the goal. Undo a card, or start again.".to_owned(),
        };
    };
    let coins = count(prize.unsigned_abs().into(), "coin");
    match (prize < 0, is_teaching, played) {
        (true, true, 0) => format!(
            "{before}Everyone plays one card, and the {highest} takes the prize. This one is a trap: it loses {coins}. Pick a card to see what would happen."
        ),
        (true, ..) => format!("{before}This hand is a trap: the {highest} card loses {coins}."),
        (_, true, 0) => format!(
            "{before}Everyone plays one card, and the {highest} wins {coins}. Pick a card to see what would happen."
        ),
        (_, true, 1) => {
            format!("{before}Whoever takes a hand goes first in the next. The prize is {coins}.")
        }
        _ => format!("{before}The {highest} card now wins {coins}."),
    }
}

/// The hint that has just been asked for: the idea, the first wrong card, the next right one, and
/// then the whole answer.
pub fn hint(puzzle: &Puzzle) -> String {
    let dealt = puzzle.settings().deal();
    let is_best = |&swap: &[u8; 2]| best_after(dealt, Some(swap)) == puzzle.goal();
    let swap = puzzle.latest_swap().filter(is_best).or(best_swap(dealt));
    let is_swap_right = swap == puzzle.latest_swap();
    let solution = Solution::of(&swap.map_or(*dealt, |swap| dealt.swapped(swap)));
    let hands = if is_swap_right { puzzle.latest_try() } else { &[] };
    let (wrong, answer) = (solution.first_wrong(hands), solution.nearest(hands));
    let opening = swap
        .and_then(|it| swap_idea(dealt, it))
        .or((dealt.rule == Rule::Level).then_some(Idea::ShareOut));
    match (puzzle.hints(), opening.map(|it| idea(Some(it))), swap.filter(|_| !is_swap_right)) {
        (1, Some((name, line)), _) => return format!("The idea is “{name}”. {line}"),
        (..=2, _, Some([_, taken])) => return format!("The card to take is the {taken}."),
        (..HINTS_TO_ANSWER, _, Some([given, taken])) => {
            return format!("Give the {given}, and take the {taken}.");
        }
        _ => {}
    }
    let swap = swap
        .map(|[given, taken]| format!("swap the {given} for the {taken}, and "))
        .unwrap_or_default();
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
                "The answer is to {swap}play {}, in that order.",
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
        (Event::TookBack, _) if puzzle.awaits_swap() => return vec![swapping(deal, None)],
        (Event::TookBack, _) | (_, None) => vec![format!("Try {}.", puzzle.try_number())],
        (_, Some(hand)) => {
            let play = |seat| format!("{} {}.", deal.name(seat), hand.cards[seat]);
            seats_from(hand.leader).map(play).to_vec()
        }
    };
    lines.extend([situation(puzzle, false), goal(puzzle)]);
    if matches!(deal.rule, Rule::Level | Rule::Help(_)) {
        let has = |(seat, coins)| format!("{}: {}.", deal.name(seat), amount(coins));
        lines.extend(puzzle.table().coins.into_iter().enumerate().map(has));
    }
    if !puzzle.is_finished() {
        lines.push(format!("First to play: {}.", deal.name(puzzle.table().leader)));
    }
    lines
}
