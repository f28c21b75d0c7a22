use super::table::{SEATS, seats_from};
use super::{Event, Puzzle};
use crate::engine::prize;

pub(super) fn heading(puzzle: &Puzzle) -> String {
    let deal = puzzle.deal();
    let mut out = prize::row_line(deal.prizes());
    for seat in 0..SEATS {
        out += deal.name(seat);
        out.push(':');
        deal.cards[seat].for_each(|card| out += &format!(" {}", u32::from(card)));
        out.push('\n');
    }
    write_line!(out, "First: {}\nGoal: {}", deal.name(deal.leader), puzzle.goal());
    out
}

pub(super) fn write(puzzle: &Puzzle, event: Event, out: &mut String) {
    let played = puzzle.hands().len();
    match event {
        Event::TryBegan => {
            write_line!(out, "Try {}", puzzle.try_number());
            (0..played).for_each(|index| write_hand(puzzle, index, out));
        }
        Event::HandPlayed => write_hand(puzzle, played - 1, out),
        Event::Finished => {
            let verb = if puzzle.total() == puzzle.goal() { "Solved" } else { "Finished" };
            write_line!(out, "{verb} with {}", puzzle.total());
        }
        Event::Hinted => out.push_str("You asked for a hint\n"),
        Event::TookBack => {}
    }
}

fn write_hand(puzzle: &Puzzle, index: usize, out: &mut String) {
    let (deal, hand) = (puzzle.deal(), puzzle.hands()[index]);
    *out += &format!("Hand {}:", index + 1);
    for (seat, stop) in seats_from(hand.leader).into_iter().zip([",", ",", "."]) {
        *out += &format!(" {} {}{stop}", deal.name(seat), u32::from(hand.cards[seat]));
    }
    write_line!(out, " {} {:+}", deal.name(hand.winner), i32::from(hand.prize));
}
