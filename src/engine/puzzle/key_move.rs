//! The moves that a solution turns on, and why each of them works.

use super::Deal;
use super::solver::{Choices, Idea};
use super::swap::{Swap, swap_idea};
use super::table::{Hand, Table};
use super::twist::Rule;
use crate::engine::prize::{amount, signed};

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

/// The key moves among `hands`, which are a whole try at `deal` after any swap.
pub fn key_moves(deal: &Deal, hands: &[Hand]) -> Vec<KeyMove> {
    let key_move = |index: usize| {
        let choices = Choices::at(deal, &Table::after(deal, &hands[..index]));
        let idea = choices.idea(&hands[index])?;
        let explanation = explain(deal, hands, index, idea, choices.usual(idea)?)?;
        Some(KeyMove { hand: index, idea, explanation })
    };
    (0..hands.len()).filter_map(key_move).collect()
}

/// The idea that comes before the first card of `dealt`, and what it did in a whole try with this `swap`
/// and these `hands`.
pub fn opening_move(dealt: &Deal, swap: Option<Swap>, hands: &[Hand]) -> Option<(Idea, String)> {
    if dealt.rule == Rule::Level {
        let share = |seat: usize| {
            let prizes: Vec<String> =
                hands.iter().filter(|it| it.winner == seat).map(|it| signed(it.prize)).collect();
            format!(
                "{} took {}.",
                dealt.name(seat),
                if prizes.is_empty() { "nothing".to_owned() } else { prizes.join(" and ") }
            )
        };
        return Some((Idea::ShareOut, [0, 1, 2].map(share).join(" ")));
    }
    let (idea, [given, taken]) = (swap_idea(dealt, swap?)?, swap?);
    let (name, theirs, yours) =
        (dealt.name(dealt.holder(taken)), fate(hands, given)?, fate(hands, taken)?);
    Some((
        idea,
        format!(
            "You gave {name} the {given}, which {theirs}. The {taken} that you got for it {yours}."
        ),
    ))
}

/// How `card` did for whoever played it among `hands`, such as "took the +5 in hand 3".
fn fate(hands: &[Hand], card: u8) -> Option<String> {
    let index = hands.iter().position(|hand| hand.cards.contains(&card))?;
    let hand = hands[index];
    let verb = match (hand.cards[hand.winner] == card, hand.prize > 0) {
        (true, _) => "took",
        (false, true) => "did not take",
        (false, false) => "stayed out of",
    };
    Some(format!("{verb} the {} in hand {}", signed(hand.prize), index + 1))
}

/// The rest of the hands, if you play your best from `table`.
fn best_line(deal: &Deal, mut table: Table) -> impl Iterator<Item = Hand> {
    std::iter::from_fn(move || {
        let hands = table.cards[0].map(|card| table.hand_with(deal, card));
        let best = hands.max_by_key(|hand| table.then(hand).best_total(deal))?;
        table = table.then(&best);
        Some(best)
    })
}

/// The best total if the taker of the `usual` hand had led after the one at `index`, with the same cards
/// left. It is `None` if that is no less than the total of `hands`.
pub(super) fn total_without_the_lead(
    deal: &Deal,
    hands: &[Hand],
    index: usize,
    usual: &Hand,
) -> Option<i32> {
    let mut table = Table::after(deal, &hands[..=index]);
    table.leader = usual.winner;
    Some(table.best_total(deal)).filter(|&best| best < Table::after(deal, hands).total())
}

/// Compares the hand at `index` with the `usual` one, which looks right.
fn explain(deal: &Deal, hands: &[Hand], index: usize, idea: Idea, usual: &Hand) -> Option<String> {
    let (hand, number) = (hands[index], index + 1);
    let (card, prize, scorer) = (hand.cards[0], signed(hand.prize), deal.rule.scorer());
    let who = |seat: usize| if seat == 0 { "you" } else { deal.name(seat) };
    let made_play = |seat: usize| {
        format!(
            "made {} play the {} instead of the {}",
            who(seat),
            hand.cards[seat],
            usual.cards[seat]
        )
    };
    let kept = usual.cards[0];
    let saved = hands.iter().find(|later| later.cards[0] == kept).map(|later| {
        match (later.prize < 0, later.winner == 0) {
            (true, false) => format!("your {kept} to avoid the {} trap", signed(later.prize)),
            (false, true) => format!("your {kept} to win the {}", signed(later.prize)),
            _ => format!("your {kept} for later"),
        }
    });
    let saved = saved.map(|saved| format!(" That saved {saved}.")).unwrap_or_default();
    // The lead gets the credit only if the same cards would do worse without it.
    let gain = total_without_the_lead(deal, hands, index, usual).map_or(saved.clone(), |best| {
        let (leader, other, best) = (who(hand.winner), who(usual.winner), amount(best));
        format!(
            " So {leader} went first next. With {other} first, {} could have reached only {best}.",
            who(scorer)
        )
    });
    Some(match idea {
        Idea::Bait => {
            let seat = (1..hand.cards.len()).find(|&seat| hand.cards[seat] != usual.cards[seat])?;
            let others = best_line(deal, Table::after(deal, &hands[..index]).then(usual));
            let wins = hands[number..]
                .iter()
                .zip(others)
                .filter(|(later, other)| later.winner == 0 && other.winner != 0);
            let wins = wins.map(|it| it.0).filter(|later| later.prize > 0);
            let gain = wins.max_by_key(|later| later.prize).map_or(saved, |win| {
                format!(" Later your {} won the {}.", win.cards[0], signed(win.prize))
            });
            format!("Your {card} lost hand {number}, but {}.{gain}", made_play(seat))
        }
        Idea::TakeTheTrap => format!("Your {card} took the {prize} in hand {number}.{gain}"),
        Idea::LetItGo | Idea::LetThemFall => {
            format!("You let {} take the {prize} in hand {number}.{gain}", who(hand.winner))
        }
        Idea::BeatYourFriend => {
            format!("Your {card} kept the {prize} in hand {number} from {}.{gain}", who(scorer))
        }
        Idea::PickTheLeader => format!(
            "You couldn’t take hand {number}, but your {card} gave it to {} rather than {}.{gain}",
            who(hand.winner),
            who(usual.winner)
        ),
        Idea::Push | Idea::PickYourCards | Idea::PickTheirCards => {
            let seat = idea.seat_steered(deal);
            let kept = usual.cards[seat];
            let holder = hands.iter().find_map(|it| it.cards.iter().position(|&it| it == kept))?;
            let passed = if holder == seat {
                String::new()
            } else {
                format!(" passed to {}, and", who(holder))
            };
            format!(
                "In hand {number} your {card} {}. The {kept}{passed} {}.",
                made_play(seat),
                fate(hands, kept)?
            )
        }
        Idea::Gift | Idea::Escape | Idea::InBetween | Idea::ShareOut => return None,
    })
}
