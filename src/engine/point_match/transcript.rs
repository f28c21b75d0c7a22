use super::{Bet, CHALLENGE_GAMES, Event, GOAL, Mode, Outcome, Roll, Roller, Sitting};

pub(super) fn heading(sitting: &Sitting) -> String {
    match sitting.settings().mode() {
        Mode::Classic => String::new(),
        Mode::Challenge => format!("Challenge: reach {GOAL} within {CHALLENGE_GAMES} games\n"),
    }
}

pub(super) fn write(sitting: &Sitting, event: Event, out: &mut String) {
    let (number, money) = (sitting.games().len() + 1, sitting.money());
    match event {
        Event::BetsOpened => {}
        Event::Hinted => out.push_str("You asked for a hint\n"),
        Event::Staked(Bet::NONE) => write_line!(out, "Game {number}: no bet"),
        Event::Staked(bet) => write_line!(out, "Game {number}: you bet {}", bet.amount()),
        Event::Rolled(roll) => write_roll(roll, out),
        Event::Settled(game) => {
            match game.decider() {
                Some(roll) => write_closing(roll, game.outcome(), out),
                None => out.push_str("You chose to quit and you lose\n"),
            }
            write_line!(out, "Your remaining money is {money}");
        }
        Event::Finished => {
            if let Some(ending) = sitting.challenge_ending() {
                write_line!(out, "{ending}");
            }
            let (won, lost) = (sitting.count(Outcome::Won), sitting.count(Outcome::Lost));
            out.push_str("Thank you for playing\n");
            write_line!(out, "Games won: {won}, lost: {lost}. You leave with {money}");
        }
    }
}

fn write_roll(roll: Roll, out: &mut String) {
    let (number, [first, second], sum) = (roll.number(), roll.dice().faces(), roll.dice().sum());
    let who = match roll.roller() {
        Roller::You => "You",
        Roller::Computer => "Computer",
    };
    let point = match roll.point() {
        Some(point) if roll.is_first() && roll.outcome().is_none() => format!(", point {point}"),
        _ => String::new(),
    };
    write_line!(out, "Roll {number}: {who} rolled {first} + {second} = {sum}{point}");
}

fn write_closing(roll: Roll, outcome: Outcome, out: &mut String) {
    let (opening, result, at_once) = match (roll.roller(), outcome) {
        (Roller::You, Outcome::Won) => ("Congratulations, you roll", "win", " at your first try"),
        (Roller::You, Outcome::Lost) => ("Sorry, you roll", "lose", " at your first try"),
        (Roller::Computer, Outcome::Won) => ("Computer rolls", "you win", ""),
        (Roller::Computer, Outcome::Lost) => ("Sorry, computer rolls", "you lose", " at first try"),
    };
    let when = if roll.is_first() { at_once } else { "" };
    write_line!(out, "{opening} {} and {result}{when}!", roll.dice().sum());
}
