//! The text that describes Point Match's events, on screen and to screen readers.

use crate::engine::coach::BetHint;
use crate::engine::point_match::{Bet, Event, Mode, OPENING_MONEY, Phase};
use crate::engine::point_match::{Outcome, Roll, Roller, Settled, Sitting};
use crate::engine::{Game, Money, Verdict};
use crate::ui::words::{count, percent};
use std::cmp::Ordering;

pub fn who(roll: &Roll) -> &'static str {
    match roll.roller() {
        Roller::You => "You",
        Roller::Computer => "Computer",
    }
}

fn rolled(roll: &Roll) -> String {
    format!("{} rolled {}", who(roll), roll.dice().sum())
}

/// The headline of a game that has ended, and which roll decided it.
fn result(game: &Settled) -> (String, String) {
    let headline = match (game.outcome(), game.bet()) {
        (Outcome::Won, Bet::NONE) => "Congratulations, you win!".to_owned(),
        (Outcome::Won, bet) => format!("Congratulations, you win {}!", bet.winnings()),
        (Outcome::Lost, Bet::NONE) => "Sorry, you lose.".to_owned(),
        (Outcome::Lost, bet) => format!("Sorry, you lose {}.", bet.amount()),
    };
    let cause = game.decider().map_or("You quit the game.".to_owned(), |roll| {
        let matched = roll.point() == Some(roll.dice().sum());
        let how = if matched { ", matching the point" } else { "" };
        format!("Roll {} decided it. {}{how}.", roll.number(), rolled(&roll))
    });
    (headline, cause)
}

/// "won", "lost" or "quit".
pub fn result_word(game: &Settled) -> &'static str {
    match (game.outcome(), game.decider()) {
        (Outcome::Won, _) => "won",
        (Outcome::Lost, Some(_)) => "lost",
        (Outcome::Lost, None) => "quit",
    }
}

/// The headline's title and detail during a sitting: what has just happened, and what happens next.
pub fn headline(sitting: &Sitting) -> (String, String) {
    let said = |title: &str, detail: &str| (title.to_owned(), detail.to_owned());
    match (sitting.phase(), sitting.games().last(), sitting.rolls().last()) {
        (Phase::Betting, ..) if Bet::most(sitting.money()) == Bet::NONE => {
            said("No money left", "You can’t bet with $0, but you can play on.")
        }
        (Phase::Betting, ..) => said("Time to bet", "A win adds three times the bet."),
        (Phase::Decided, Some(game), _) => result(game),
        (_, _, None) => said("Your roll", "7 or 11 wins · 2, 3 or 12 loses"),
        (_, _, Some(roll)) => match (roll.roller(), roll.point()) {
            (Roller::Computer, Some(point)) => {
                (rolled(roll), format!("Your roll: 7, 11 or {point} wins · 2, 3 or 12 loses"))
            }
            _ => said(&rolled(roll), "The computer rolls…"),
        },
    }
}

/// What a newcomer needs to know at this moment of their first games.
pub fn lesson(sitting: &Sitting) -> Option<&'static str> {
    let played = sitting.games().len();
    Some(match (sitting.phase(), sitting.rolls().len()) {
        (Phase::Betting, _) if played == 0 && sitting.settings().mode() == Mode::Challenge => {
            "Reach $1,000 within 8 games. Tap chips to bet: a win adds three times the bet."
        }
        (Phase::Betting, _) if played == 0 => {
            "Tap chips to bet. A win adds three times the bet, and a loss takes it."
        }
        (Phase::Rolling, 0) if played == 0 => {
            "7 or 11 wins at once, and 2, 3 or 12 loses. Any other roll can become the point: a third number that wins."
        }
        (Phase::Rolling, 2) if played < 3 => {
            "The higher of the two first rolls is called the point. Whoever rolls it again wins."
        }
        _ => return None,
    })
}

/// The headline of a sitting that has ended, and its figures.
pub fn summary(sitting: &Sitting) -> (&'static str, String) {
    let (won, lost) = (sitting.count(Outcome::Won), sitting.count(Outcome::Lost));
    let money = sitting.money();
    let tally = match won.cmp(&lost) {
        Ordering::Greater => "More wins than losses",
        Ordering::Less => "More losses than wins",
        Ordering::Equal => "As many wins as losses",
    };
    // A player can win most games and still lose money, or the reverse, so this explains the
    // result.
    let moral = match (sitting.outcome(), won.cmp(&lost)) {
        (Some(Verdict::Won), Ordering::Greater) => ".",
        (Some(Verdict::Won), _) => ", but you won when it mattered.",
        (Some(Verdict::Lost), Ordering::Greater) => ", but it was not enough.",
        (Some(Verdict::Lost), _) => ". Better luck next time.",
        _ => ".",
    };
    let change = Money::new(money.dollars().abs_diff(OPENING_MONEY.dollars()));
    let overall = match money.cmp(&OPENING_MONEY) {
        Ordering::Greater => format!("{change} more than at the start"),
        Ordering::Less => format!("{change} less than at the start"),
        Ordering::Equal => "the same as at the start".to_owned(),
    };
    let headline = sitting.challenge_ending().unwrap_or("Thank you for playing");
    let won = count(won, "game");
    (
        headline,
        format!(
            "You won {won} and lost {lost}. You finish with {money}, {overall}. {tally}{moral}"
        ),
    )
}

pub fn hint(hint: &BetHint) -> String {
    let chance = percent(hint.chance);
    let (bet, won, lost) = (hint.bet.amount(), hint.if_won.0, hint.if_lost.0);
    format!(
        "Bet {bet}. You then have {won} if you win, or {lost} if you lose. It gives the best chance of reaching the goal: {chance}."
    )
}

/// The screen reader's announcement of `event`.
pub fn announcement(sitting: &Sitting, event: Event) -> Option<String> {
    let (number, money) = (sitting.games().len() + 1, sitting.money());
    Some(match event {
        Event::BetsOpened => format!("Game {number}. You have {money}."),
        Event::Staked(Bet::NONE) => "No bet. Your roll.".to_owned(),
        Event::Staked(bet) => format!("You bet {}. Your roll.", bet.amount()),
        Event::Rolled(roll) => match roll.point() {
            Some(point) if roll.is_first() && roll.outcome().is_none() => {
                format!("{}. The point is {point}.", rolled(&roll))
            }
            _ => rolled(&roll) + ".",
        },
        Event::Settled(game) => format!("{} You have {money}.", result(&game).0),
        Event::Finished => {
            let (headline, figures) = summary(sitting);
            format!("{}. {figures}", headline.trim_end_matches('!'))
        }
        Event::Hinted => return None,
    })
}
