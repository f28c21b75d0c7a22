//! Sorts a bad card in Prizes into a kind, and explains it with facts that its player could see.

use crate::engine::high_card::coach::MistakeKind::{self, *};
use crate::engine::high_card::coach::{Outlook, outlook};
use crate::engine::high_card::{Card, View};
use crate::engine::prize::signed;
use crate::sort::sort_by_key;

/// A card of this rank or lower hardly ever takes a hand that it leads.
const SAFE_LEAD: u8 = 5;

/// Why a card in Prizes was a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrizeMistake {
    /// Its kind.
    pub kind: MistakeKind,
    /// The hand's prize.
    pub prize: i8,
    /// The later prize that the kind is about: the next, or the one that the card was needed for.
    /// Otherwise 0.
    pub later: i8,
    /// Whether the card played was sure to take the hand.
    pub was_sure: bool,
}

impl PrizeMistake {
    /// Returns why `played` is worse than `best` in `view`, or `None` if no plain reason fits.
    pub(super) fn find(view: &View, played: Card, best: Card) -> Option<Self> {
        let (&prize, later) = view.prizes_left().split_first()?;
        let (next, mut rising) = (*later.first()?, later.to_vec());
        sort_by_key(&mut rising, |&prize| prize);
        // The player's other cards come first: those as high take the largest prizes, and lower ones
        // the worst traps.
        let others = || view.cards().iter().filter(|&&card| card != played);
        let as_high = others().filter(|card| card.rank() >= played.rank()).count();
        let as_low = others().filter(|card| card.rank() <= played.rank()).count();
        let largest = rising.iter().rev().nth(as_high).copied().unwrap_or(prize);
        let worst = rising.get(as_low).copied().filter(|&prize| prize < 0);
        let has_safe_lead = others().any(|card| card.rank() <= SAFE_LEAD);
        let loses = |card| matches!(outlook(card, view), Outlook::LosesTo(_));
        let wins = |card| matches!(outlook(card, view), Outlook::Wins);
        let is_no_different = loses(played) && loses(best) || wins(played) && wins(best);
        let (kind, later) = match (played > best, prize < 0) {
            _ if played == best => return None,
            (true, _) if is_no_different => (CardTooHigh, 0),
            (true, true) => (RiskedTrap, 0),
            (true, false) if next < 0 && !has_safe_lead => (WonBeforeTrap, next),
            (true, false) if largest > prize => (SmallPrize, largest),
            (true, false) => (FoughtTooSoon, 0),
            (false, _) if worst.is_some() => (NoLowCard, worst?),
            (false, true) => return None,
            (false, false) if is_no_different => return None,
            (false, false) if loses(played) => (GaveUp, 0),
            (false, false) => (CardTooLow, 0),
        };
        Some(Self { kind, prize, later, was_sure: wins(played) })
    }

    pub(crate) fn title(self) -> &'static str {
        match self.kind {
            CardTooHigh => "a lower card would have done",
            FoughtTooSoon => "you played a good card too soon",
            GaveUp => "you gave up a prize worth trying for",
            CardTooLow => "you were too easy to beat",
            SmallPrize => "you used a high card on a small prize",
            NoLowCard => "you used a low card that you needed for a trap",
            WonBeforeTrap => "you tried to win just before a trap",
            RiskedTrap => "you played too high on a trap",
        }
    }

    /// Explains it, given the names of the `chosen` and the `better` card.
    pub(crate) fn sentence(self, chosen: &str, better: &str) -> String {
        let (prize, later) = (signed(self.prize), signed(self.later));
        let keeping = format!("Playing {better} would have kept {chosen}");
        match self.kind {
            CardTooHigh => format!(
                "this hand would have ended the same way for you with a lower card. {keeping}."
            ),
            FoughtTooSoon => format!(
                "you tried for the {prize}, with more hands to come. {keeping} for one of them."
            ),
            GaveUp => format!(
                "{chosen} could not win the {prize}, but {better} was higher than every card played."
            ),
            CardTooLow => {
                format!("the players after you could beat {chosen} more easily than {better}.")
            }
            SmallPrize => format!(
                "this hand was for {prize}, and a {later} was still to come. {keeping} for it."
            ),
            NoLowCard => format!(
                "a {later} trap was still to come, and {chosen} was one of your lowest cards. {keeping} for it."
            ),
            WonBeforeTrap => format!(
                "whoever won this {prize} had to go first on the {later} trap, before seeing anyone else’s card. {keeping} for a safer moment."
            ),
            RiskedTrap if self.was_sure => format!(
                "{chosen} was sure to take the {prize} trap, and then you had to go first. With {better} you could have stayed out of it."
            ),
            RiskedTrap => {
                format!(
                    "{chosen} was more likely than {better} to take the {prize} trap, and to make you go first after it."
                )
            }
        }
    }
}
