//! The text that the coach shows about bets.

use super::{Bankroll, BetMistake};
use crate::engine::coach::phrases::{capitalised, count, percent};
use crate::engine::coach::{Choice, Decision, Explanation, Mistake, Review, Wording};
use crate::engine::point_match::{Bet, GOAL};

/// The coach's text for the Challenge, where a cost is a drop in the chance of reaching the goal.
pub(crate) struct ChallengeWording;

impl Wording for ChallengeWording {
    fn step(&self) -> &'static str {
        "Game"
    }

    fn choice_name(&self, choice: Choice) -> String {
        match choice {
            Choice::Bet(Bet::NONE) => "no bet".to_owned(),
            Choice::Bet(bet) => bet.amount().to_string(),
            Choice::Roll => "rolling on".to_owned(),
            Choice::Quit => "quitting".to_owned(),
            Choice::GiveUp => "giving up".to_owned(),
            _ => unreachable!("no other choice is made in the Challenge"),
        }
    }

    fn cost(&self, decision: &Decision) -> String {
        format!("your chance of reaching {GOAL} fell {}", fall(decision))
    }

    fn explanation(&self, decision: &Decision) -> Option<Explanation> {
        let Mistake::Bet(mistake) = decision.mistake? else { return None };
        let best = decision.best.name();
        Some(Explanation {
            title: format!("Game {}: {}", decision.number, title(mistake)),
            sentence: capitalised(sentence(mistake, &best)),
        })
    }

    fn retry_feedback(&self, decision: &Decision) -> Option<String> {
        let Mistake::Bet(mistake) = decision.mistake? else { return None };
        Some(format!("{}: {}.", title(mistake), self.cost(decision)))
    }

    fn total_cost(&self, review: &Review, worst: &Decision) -> String {
        // Lucky rolls raise the chance again between bets, so the costs could add up to more than
        // 100%. Only the worst one is given.
        let mistakes = review.mistakes().count();
        let which = if mistakes == 1 { "" } else { "The worst of your " };
        format!(
            "{which}{} cut your chance of reaching {GOAL} {}",
            count(mistakes, "mistake"),
            fall(worst)
        )
    }
}

/// Describes the chance of the goal before and after `decision`: "from 53.9% to 43%".
fn fall(decision: &Decision) -> String {
    let (before, after) = (decision.prospect, decision.prospect - decision.cost);
    format!("from {} to {}", percent(before), percent(after))
}

fn title(mistake: BetMistake) -> &'static str {
    match mistake {
        BetMistake::TooLittleInTime { .. } => "you bet too little to reach the goal in time",
        BetMistake::SatOut { .. } => "you wasted a game by not betting",
        BetMistake::TooLittle { .. } => "you bet too little",
        BetMistake::MoreThanNeeded { .. } => "you bet more than the goal needed",
        BetMistake::TooMuchToSurvive { .. } => "you bet so much that one loss would end it",
        BetMistake::TooMuch { .. } => "you bet too much",
        BetMistake::Quit { .. } => "you quit a game that you could win",
        BetMistake::GaveUp(_) => "you gave up with the goal in reach",
    }
}

/// Explains `mistake` in a sentence, given the name of the `better` choice.
fn sentence(mistake: BetMistake, better: &str) -> String {
    match mistake {
        BetMistake::TooLittleInTime { won } => format!(
            "even a win would leave you {}, so you could no longer reach {GOAL}. \
             A win with {better} would still give you a chance.",
            holding(won),
        ),
        BetMistake::SatOut { after } => format!(
            "a game without a bet still counts, and left you {}. \
             Betting {better} gave you a better chance of reaching {GOAL}.",
            holding(after),
        ),
        BetMistake::TooLittle { won, best } => {
            compared("win", won, better, best) + ", which was worth the extra risk."
        }
        BetMistake::TooMuch { lost, best } => {
            compared("loss", lost, better, best) + ", and a bigger win does not make up for that."
        }
        BetMistake::MoreThanNeeded { lost, best } => format!(
            "a win with {better} would already reach {GOAL}. \
             Betting more only made a loss worse: it would leave you {} instead of {}.",
            lost.money, best.money,
        ),
        BetMistake::TooMuchToSurvive { lost, best } => format!(
            "a loss would leave you {}, so you could no longer reach {GOAL}. \
             After a loss with {better} you would still have {}.",
            holding(lost),
            outlook(best),
        ),
        BetMistake::Quit { stake, winning } => format!(
            "quitting lost your {stake} for certain. \
             Rolling on could not lose more, and had a {} chance to win.",
            percent(winning),
        ),
        BetMistake::GaveUp(bankroll) => format!(
            "you still had {}, and your chance of reaching {GOAL} was {}.",
            holding(bankroll),
            percent(bankroll.chance),
        ),
    }
}

/// Describes the money and games left: "$95 with two games to go".
fn holding(bankroll: Bankroll) -> String {
    format!("{} with {} to go", bankroll.money, count(bankroll.games, "game"))
}

/// Describes the money and the chance of the goal: "$95 and a 62.5% chance of reaching $1,000".
fn outlook(bankroll: Bankroll) -> String {
    match bankroll.money >= GOAL {
        true => format!("{}, which reaches the goal", bankroll.money),
        false => format!(
            "{} and a {} chance of reaching {GOAL}",
            bankroll.money,
            percent(bankroll.chance)
        ),
    }
}

/// Compares what a `result` ("win" or "loss") leaves after the bet made and after the `better` one.
fn compared(result: &str, made: Bankroll, better: &str, best: Bankroll) -> String {
    let (made, best) = (outlook(made), outlook(best));
    format!("a {result} would leave you {made}. With {better} it would leave you {best}")
}
