use super::table::{SEATS, seats_from};
use super::twist::Rule;
use super::{Event, Puzzle};
use crate::engine::prize;

pub(super) fn heading(puzzle: &Puzzle) -> String {
    let deal = puzzle.settings().deal();
    let mut out = prize::row_line(deal.prizes());
    for seat in 0..SEATS {
        out += deal.name(seat);
        out.push(':');
        deal.cards[seat].for_each(|card| out += &format!(" {}", u32::from(card)));
        out.push('\n');
    }
    if let Some(twist) = deal.twist() {
        let named = match deal.rule {
            Rule::Swap(seat) | Rule::Help(seat) => format!(" {}", deal.name(seat)),
            Rule::Pass(hands) => format!(" {hands}"),
            _ => String::new(),
        };
        write_line!(out, "Twist: {twist}{named}");
    }
    let goal = match (deal.rule, puzzle.goal()) {
        (Rule::Level, 0) => "level".to_owned(),
        (Rule::Level, gap) => format!("within {}", -gap),
        (_, goal) => goal.to_string(),
    };
    write_line!(out, "First: {}\nGoal: {goal}", deal.name(deal.leader));
    out
}

pub(super) fn write(puzzle: &Puzzle, event: Event, out: &mut String) {
    let played = puzzle.hands().len();
    match event {
        Event::TryBegan => {
            write_line!(out, "Try {}", puzzle.try_number());
            if let Some([given, taken]) = puzzle.swap() {
                write_line!(out, "You give {given} and take {taken}");
            }
            (0..played).for_each(|index| write_hand(puzzle, index, out));
        }
        Event::HandPlayed => write_hand(puzzle, played - 1, out),
        Event::Finished => {
            let verb = if puzzle.total() == puzzle.goal() { "Solved" } else { "Finished" };
            match (puzzle.deal().rule, puzzle.table().coins) {
                (Rule::Level, [one, two, three]) => {
                    write_line!(out, "{verb} with {one} {two} {three}")
                }
                _ => write_line!(out, "{verb} with {}", puzzle.total()),
            }
        }
        Event::Hinted => out.push_str("You asked for a hint\n"),
        Event::TookBack | Event::Swapped => {}
    }
}

fn write_hand(puzzle: &Puzzle, index: usize, out: &mut String) {
    let (deal, hand) = (puzzle.deal(), puzzle.hands()[index]);
    *out += &format!("Hand {}:", index + 1);
    for (seat, stop) in seats_from(hand.leader).into_iter().zip([",", ",", "."]) {
        *out += &format!(" {} {}{stop}", deal.name(seat), u32::from(hand.cards[seat]));
    }
    write_line!(out, " {} {:+}", deal.name(hand.winner), i32::from(hand.prize));
    if deal.rule == Rule::Pass(index + 1) {
        out.push_str("Cards pass\n");
    }
}
