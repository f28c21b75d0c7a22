//! A puzzle's starting position, and its text form.

use super::twist::{Rule, Twist};
use super::{Opponent, cards::Cards};
use crate::engine::{RecordError, prize::PRIZES};
use std::{fmt, str::FromStr};

/// You are in seat 0, and play goes round in seat order.
pub const SEATS: usize = 3;
pub const MOST_HANDS: usize = 6;
const FEWEST_HANDS: usize = 3;

/// A puzzle's starting position: everyone's cards, the two opponents, who leads, and the prizes.
///
/// Its text form, such as `202110120-010-508`, has three groups of digits: the seat that holds each
/// card from 1 up; the opponents and the leader's seat; and each prize plus 3. A fourth group, such as
/// `-p3`, gives a twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) cards: [Cards; SEATS],
    pub(super) opponents: [Opponent; 2],
    pub(super) leader: usize,
    /// Those after the last hand are 0.
    pub(super) row: [i8; MOST_HANDS],
    pub(super) hands: usize,
    pub(crate) rule: Rule,
}

impl Deal {
    /// The prize of each hand, in order.
    pub fn prizes(&self) -> &[i8] {
        &self.row[..self.hands]
    }

    /// The players in seats 1 and 2.
    pub fn opponents(&self) -> [Opponent; 2] {
        self.opponents
    }

    /// Its twist, if it has one.
    pub fn twist(&self) -> Option<Twist> {
        self.rule.parts().map(|parts| parts.0)
    }

    /// The deal with these two `cards` in each other's places.
    pub(crate) fn swapped(mut self, cards: [u8; 2]) -> Self {
        for seat in cards.map(|card| self.holder(card)) {
            cards.into_iter().for_each(|card| self.cards[seat].toggle(card));
        }
        self
    }

    pub(crate) fn name(&self, seat: usize) -> &'static str {
        seat.checked_sub(1).map_or("You", |index| self.opponents[index].name())
    }

    pub(super) fn holder(&self, card: u8) -> usize {
        self.cards.iter().position(|cards| cards.has(card)).unwrap_or(0)
    }

    fn parse(text: &str) -> Option<Self> {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
        let mut groups = text.splitn(4, '-');
        let (holders, seats, prizes) = (groups.next()?, groups.next()?, groups.next()?.as_bytes());
        let [second, third, leader] = seats.as_bytes().try_into().ok()?;
        let opponent = |byte| Opponent::ALL.get(digit(byte)?).copied();
        let mut deal = Self {
            cards: Default::default(),
            opponents: [opponent(second)?, opponent(third).filter(|_| third != second)?],
            leader: digit(leader).filter(|&seat| seat < SEATS)?,
            row: Default::default(),
            hands: prizes.len(),
            rule: groups.next().map_or(Some(Rule::Plain), |it| Rule::parse(it, prizes.len()))?,
        };
        if !(FEWEST_HANDS..=MOST_HANDS).contains(&deal.hands) || holders.len() != SEATS * deal.hands
        {
            return None;
        }
        for (prize, &byte) in deal.row.iter_mut().zip(prizes) {
            *prize = Some(digit(byte)? as i8 - 3).filter(|prize| PRIZES.contains(prize))?;
        }
        for (card, byte) in (1..).zip(holders.bytes()) {
            deal.cards.get_mut(digit(byte)?)?.toggle(card);
        }
        deal.cards.iter().all(|cards| cards.count() == deal.hands).then_some(deal)
    }
}

impl FromStr for Deal {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::parse(text).ok_or(RecordError::NotARecord)
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (1..=SEATS * self.hands).try_for_each(|card| self.holder(card as u8).fmt(f))?;
        let [second, third] = self.opponents.map(|opponent| opponent as usize);
        write!(f, "-{second}{third}{}-", self.leader)?;
        self.prizes().iter().try_for_each(|prize| ((prize + 3) as usize).fmt(f))?;
        let Some((twist, named)) = self.rule.parts() else { return Ok(()) };
        write!(f, "-{}", &twist.to_string()[..1])?;
        if named > 0 { named.fmt(f) } else { Ok(()) }
    }
}
