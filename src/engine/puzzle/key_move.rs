//! The moves that a solution turns on, and why each of them works.

use super::Deal;
use super::solver::{Choices, Idea};
use super::table::{Hand, Table};
use crate::engine::prize::signed;

/// A move that looks wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMove {
    /// The index of its hand.
    pub hand: usize,
    /// Its idea.
    pub idea: Idea,
    /// What it did, in two sentences.
    pub explanation: String,
}

/// The key moves among `hands`, which are a whole try at `deal`.
pub fn key_moves(deal: &Deal, hands: &[Hand]) -> Vec<KeyMove> {
    let key_move = |index: usize| {
        let choices = Choices::at(deal, &Table::after(deal, &hands[..index]));
        let idea = choices.idea(&hands[index])?;
        let explanation = explain(deal, hands, index, idea, &choices.hands[..choices.count])?;
        Some(KeyMove { hand: index, idea, explanation })
    };
    (0..hands.len()).filter_map(key_move).collect()
}

/// Compares the hand at `index` with the one among `choices` that looks right.
fn explain(
    deal: &Deal,
    hands: &[Hand],
    index: usize,
    idea: Idea,
    choices: &[Hand],
) -> Option<String> {
    let (hand, number) = (hands[index], index + 1);
    let (card, prize, winner) = (hand.cards[0], signed(hand.prize), deal.name(hand.winner));
    let usual = match idea {
        Idea::LetItGo => choices.iter().find(|choice| choice.winner == 0)?,
        Idea::Bait | Idea::TakeTheTrap => choices.first()?,
    };
    let kept = usual.cards[0];
    let later = hands.iter().find(|later| later.cards[0] == kept)?;
    let kept_for = match (later.prize < 0, later.winner == 0) {
        (true, false) => format!("to avoid the {} trap", signed(later.prize)),
        (false, true) => format!("to win the {}", signed(later.prize)),
        _ => "for later".to_owned(),
    };
    Some(match idea {
        Idea::Bait => {
            let seat = (1..hand.cards.len()).find(|&seat| hand.cards[seat] != usual.cards[seat])?;
            let (name, spent, instead) = (deal.name(seat), hand.cards[seat], usual.cards[seat]);
            let wins = hands[number..].iter().filter(|later| later.winner == 0 && later.prize > 0);
            let gain = match wins.max_by_key(|later| later.prize) {
                Some(win) => format!("Later your {} won the {}.", win.cards[0], signed(win.prize)),
                None => format!("It also saved your {kept} {kept_for}."),
            };
            format!(
                "Your {card} lost hand {number}, but made {name} play the {spent} instead of the {instead}. {gain}"
            )
        }
        Idea::TakeTheTrap => format!(
            "Your {card} took the {prize} in hand {number}, so you went first next. It also saved your {kept} {kept_for}."
        ),
        Idea::LetItGo => format!(
            "You let {winner} take the {prize} in hand {number}, so {winner} had to go first next. It also saved your {kept} {kept_for}."
        ),
    })
}
