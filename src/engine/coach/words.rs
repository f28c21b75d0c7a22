//! What the coach says of a decision and of a review, in words that need no glossary.

use super::decision::{Choice, Decision};
use super::fault::{Fault, Purse};
use super::phrases::{capitalised, card_name, count, hands, percent};
use super::review::Review;
use super::threat::Threat;
use crate::engine::high_card::Card;
use crate::engine::point_match::{Bet, GOAL};

/// Estimated costs that add up to less than this many hands are too small to tell from none.
const NEXT_TO_NOTHING: f64 = 0.05;

/// Why a choice was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// "Hand 9: you let a sure hand go".
    pub title: String,
    /// What was so in that position, and what the best choice would have done.
    pub sentence: String,
}

impl Choice {
    /// "the queen of diamonds", "$15", "no bet", "quitting".
    pub fn name(self) -> String {
        match self {
            Self::Card(card) => the(card),
            Self::Bet(Bet::NONE) => "no bet".to_owned(),
            Self::Bet(bet) => bet.amount().to_string(),
            Self::Roll => "rolling on".to_owned(),
            Self::Quit => "quitting".to_owned(),
            Self::GiveUp => "giving up".to_owned(),
        }
    }
}

impl Decision {
    /// Why it was a mistake, or `None` if it was not one.
    pub fn explanation(&self) -> Option<Explanation> {
        let fault = self.fault?;
        let step = if self.is_card() { "Hand" } else { "Game" };
        Some(Explanation {
            title: format!("{step} {}: {}", self.number, title(fault)),
            sentence: capitalised(sentence(fault, &self.chosen.name(), &self.best.name())),
        })
    }

    /// "about 0.9 of a hand", or "your chance of the goal fell from 53.9% to 43%".
    pub fn cost_in_words(&self) -> String {
        match self.is_card() {
            true => hands(self.cost, self.noise.is_none()),
            false => format!("your chance of the goal fell {}", self.fall()),
        }
    }

    /// One sentence for someone who tried this choice. After a mistake it keeps the best a secret.
    pub fn answer(&self) -> String {
        let (chosen, cost) = (self.chosen.name(), self.cost_in_words());
        capitalised(match self.fault.map(title) {
            Some(title) if self.is_card() => format!("with {chosen} {title}, which costs {cost}."),
            Some(title) => format!("{title}: {cost}."),
            None if self.best == self.chosen => format!("yes, nothing is better than {chosen}."),
            None => format!("yes, {chosen} is about as good as {}.", self.best.name()),
        })
    }

    fn is_card(&self) -> bool {
        matches!(self.chosen, Choice::Card(_))
    }

    fn fall(&self) -> String {
        let (before, after) = (self.prospect, self.prospect - self.cost);
        format!("from {} to {}", percent(before), percent(after))
    }
}

impl Review {
    /// How it was played, as a heading: "Two cards cost you about one hand", "Perfect play".
    pub fn verdict(&self) -> String {
        let Some(worst) = self.costliest(1).pop() else {
            return match self.cost_of_play() {
                _ if self.decisions.is_empty() => "There was nothing to decide",
                ..NEXT_TO_NOTHING => "Perfect play",
                _ => "No clear mistakes",
            }
            .to_owned();
        };
        let mistakes = self.mistakes().count();
        capitalised(if worst.is_card() {
            let cost = self.mistakes().map(|made| made.cost).sum();
            let cost = hands(cost, worst.noise.is_none());
            format!("{} cost you {cost}", count(mistakes, "card"))
        } else {
            // Luck moves the chance between bets, so the sum of its falls could pass 100%.
            let which = if mistakes == 1 { "" } else { ", the worst" };
            let (choices, fall) = (count(mistakes, "choice"), worst.fall());
            format!("{choices} cut your chance of the goal{which} {fall}")
        })
    }
}

fn title(fault: Fault) -> &'static str {
    match fault {
        Fault::LetSureHandGo { .. } => "you let a sure hand go",
        Fault::PassedUpChance { .. } => "you gave up a hand worth trying for",
        Fault::WastedCard { .. } => "you wasted a card on a lost hand",
        Fault::Overpaid => "you overpaid for a hand",
        Fault::SpentSureWinner => "you spent a card that could wait",
        Fault::SpentTooSoon { .. } => "you spent a good card too soon",
        Fault::FoughtLongOdds(_) => "you fought for a hand that others could take",
        Fault::LedHigh(_) => "you started too high",
        Fault::RiskedTooMuch(_) => "you risked too good a card",
        Fault::AimedTooLow { .. } | Fault::LedTooCheaply { .. } => "you were too easy to beat",
        Fault::TooLittleInTime { .. } => "you bet too little to get there in time",
        Fault::SatOut { .. } => "you let a game go by",
        Fault::TooLittle { .. } => "you bet too little",
        Fault::MoreThanNeeded { .. } => "you bet more than the goal needed",
        Fault::TooMuchToSurvive { .. } => "you bet too much to survive a loss",
        Fault::TooMuch { .. } => "you bet too much",
        Fault::Quit { .. } => "you quit a game that you could win",
        Fault::GaveUp(_) => "you gave up with the goal in reach",
    }
}

/// Explains `fault` in a sentence, given the names of the `chosen` and the `better` choice.
fn sentence(fault: Fault, chosen: &str, better: &str) -> String {
    match fault {
        Fault::LetSureHandGo { last, hands_left } => format!(
            "{}, and {better} would have won. That was worth more than keeping it, with {} left.",
            match last {
                true => "you were last to play",
                false => "nobody could have gone higher",
            },
            count(hands_left, "hand"),
        ),
        Fault::PassedUpChance { top, threat } => format!(
            "{chosen} could not beat {}, but {better} could. It was worth a try, although {}.",
            the(top),
            danger(threat),
        ),
        Fault::WastedCard { top } => format!(
            "{chosen} could not beat {}. Losing with {better} would have kept your better card.",
            the(top),
        ),
        Fault::Overpaid => {
            format!("{better} was just as sure to win, and would have kept {chosen} for later.")
        }
        Fault::SpentSureWinner => format!(
            "nobody could beat {chosen}, so it was good for a later hand too. \
             This was the time to part with {better}."
        ),
        Fault::SpentTooSoon { sure } => format!(
            "{chosen} {}, but the winner has to go first in the next hand. \
             Losing this one with {better} would have kept your better card.",
            if sure { "won" } else { "might win" },
        ),
        Fault::FoughtLongOdds(threat) => format!(
            "someone after you probably held a card above {chosen}: {}. \
             Letting the hand go with {better} would have kept your better card.",
            danger(threat),
        ),
        Fault::LedHigh(threat) => format!(
            "you went first with {chosen}, although {}. \
             Starting with {better} would have kept your better card for later.",
            danger(threat),
        ),
        Fault::RiskedTooMuch(threat) => format!(
            "{chosen} was not safe: {}. You could have gone ahead with just {better}.",
            danger(threat),
        ),
        Fault::AimedTooLow { threat, higher_than_best } => format!(
            "you played {chosen}, although {}. {} could beat {better}.",
            danger(threat),
            capitalised(count(higher_than_best as usize, "such card")),
        ),
        Fault::LedTooCheaply { enough, needed } => format!(
            "your opponent could beat {chosen} with just {}. \
             To beat {better} they would have had to spend {}.",
            the(enough),
            the(needed),
        ),
        Fault::TooLittleInTime { won } => format!(
            "even a win would leave you {}, so you could no longer reach {GOAL}. \
             A win with {better} would keep you on course.",
            holding(won),
        ),
        Fault::SatOut { after } => format!(
            "a game without a bet still counts, and left you {}. \
             Betting {better} would have put it to use.",
            holding(after),
        ),
        Fault::TooLittle { won, best } => {
            compared("win", won, better, best) + ", which was worth the extra risk."
        }
        Fault::TooMuch { lost, best } => {
            compared("loss", lost, better, best) + ", and a bigger win does not make up for that."
        }
        Fault::MoreThanNeeded { lost, best } => format!(
            "a win with {better} would already reach {GOAL}. \
             Betting more only made a loss worse: it would leave you {} instead of {}.",
            lost.money, best.money,
        ),
        Fault::TooMuchToSurvive { lost, best } => format!(
            "a loss would leave you {}, so you could no longer reach {GOAL}. \
             After a loss with {better} you would still have {}.",
            holding(lost),
            outlook(best),
        ),
        Fault::Quit { stake, winning } => format!(
            "quitting lost your {stake} for certain. \
             Rolling on risked no more, and wins {} of such games.",
            percent(winning),
        ),
        Fault::GaveUp(purse) => format!(
            "you still had {}, and your chance of {GOAL} was {}.",
            holding(purse),
            percent(purse.chance),
        ),
    }
}

fn the(card: Card) -> String {
    "the ".to_owned() + &card_name(card)
}

/// Describes a `threat`: "two cards that you had not seen could beat it, with one player still to
/// play".
fn danger(threat: Threat) -> String {
    let cards = count(threat.higher as usize, "card");
    let players = count(threat.players, "player");
    format!("{cards} that you had not seen could beat it, with {players} still to play")
}

/// Describes the money and games left: "$95 with two games to go".
fn holding(purse: Purse) -> String {
    format!("{} with {} to go", purse.money, count(purse.games, "game"))
}

/// Describes the money and the chance of the goal: "$95 and a chance of 62.5%".
fn outlook(purse: Purse) -> String {
    match purse.money >= GOAL {
        true => format!("{} and the goal", purse.money),
        false => format!("{} and a chance of {}", purse.money, percent(purse.chance)),
    }
}

/// Compares what a `result` ("win" or "loss") leaves after the bet made and after the `better` one.
fn compared(result: &str, made: Purse, better: &str, best: Purse) -> String {
    let (made, best) = (outlook(made), outlook(best));
    format!("a {result} would leave you {made}. With {better} it would leave you {best}")
}
