//! Point Match's events in the table's own words.

use crate::engine::Money;
use crate::engine::coach::BetHint;
use crate::engine::point_match::{Bet, Event, OPENING_MONEY};
use crate::engine::point_match::{Outcome, Roll, Roller, Settled, Sitting};
use crate::ui::words::{count, percent};
use std::cmp::Ordering;

pub(super) fn who(roll: &Roll) -> &'static str {
    match roll.roller() {
        Roller::You => "You",
        Roller::Computer => "Computer",
    }
}

pub(super) fn rolled(roll: &Roll) -> String {
    format!("{} rolled {}", who(roll), roll.dice().sum())
}

/// The headline of a game that has ended, and which roll decided it.
pub(super) fn result(game: &Settled) -> (String, String) {
    let headline = match (game.outcome(), game.bet()) {
        (Outcome::Won, Bet::NONE) => "Congratulations, you win!".to_owned(),
        (Outcome::Won, bet) => format!("Congratulations, you win {}!", bet.winnings()),
        (Outcome::Lost, Bet::NONE) => "Sorry, you lose.".to_owned(),
        (Outcome::Lost, bet) => format!("Sorry, you lose {}.", bet.amount()),
    };
    let cause = game
        .decider()
        .map_or("You quit the game.".to_owned(), |roll| {
            let matched = roll.point() == Some(roll.dice().sum());
            let how = if matched { ", matching the point" } else { "" };
            format!("Roll {} decided it. {}{how}.", roll.number(), rolled(&roll))
        });
    (headline, cause)
}

/// The headline of a sitting that has ended, and its figures.
pub(super) fn summary(sitting: &Sitting) -> (&'static str, String) {
    let (won, lost) = (sitting.count(Outcome::Won), sitting.count(Outcome::Lost));
    let money = sitting.money();
    let message = match won.cmp(&lost) {
        Ordering::Greater => "Well played: more wins than losses.",
        Ordering::Less => "More losses than wins. Better luck next time.",
        Ordering::Equal => "Honours even: as many wins as losses.",
    };
    let change = Money::new(money.dollars().abs_diff(OPENING_MONEY.dollars()));
    let overall = match money.cmp(&OPENING_MONEY) {
        Ordering::Greater => format!("having won {change} overall"),
        Ordering::Less => format!("having lost {change} overall"),
        Ordering::Equal => "just what you came with".to_owned(),
    };
    let headline = sitting
        .challenge_ending()
        .unwrap_or("Thank you for playing");
    let won = count(won, "game");
    (
        headline,
        format!("You won {won} and lost {lost}. You leave with {money}, {overall}. {message}"),
    )
}

pub(super) fn hint(hint: &BetHint) -> String {
    let chance = percent(hint.chance);
    if hint.bet == Bet::NONE {
        return format!(
            "Play without a bet: staking money can’t raise your {chance} chance of the goal."
        );
    }
    let leads_to = |(money, chance): (Money, f64)| format!("{money} ({})", percent(chance));
    let (bet, won, lost) = (
        hint.bet.amount(),
        leads_to(hint.if_won),
        leads_to(hint.if_lost),
    );
    format!("Bet {bet}: a win makes {won} and a loss leaves {lost}, for a best chance of {chance}.")
}

/// `event` as it is read out.
pub fn tell(sitting: &Sitting, event: Event) -> Option<String> {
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
