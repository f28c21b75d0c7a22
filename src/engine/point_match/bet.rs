use super::Outcome;
use crate::engine::{EntryError, Field, Money, entry};

/// A win adds this many times the bet.
const PAYS: u64 = 3;

/// A whole number of $5 chips, from none up to the table limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bet(u32);

impl Bet {
    /// The dollars in a chip.
    pub const CHIP: u64 = 5;
    /// Playing without a bet.
    pub const NONE: Self = Self(0);
    /// The table limit of $1,000,000,000. It keeps a player's money far from overflowing a `u64`.
    pub const LIMIT: Self = Self(200_000_000);

    /// Returns a bet of this many `chips`, or `None` if that is above the table limit.
    pub fn of_chips(chips: u32) -> Option<Self> {
        (chips <= Self::LIMIT.0).then_some(Self(chips))
    }

    /// The largest bet allowed to someone with this much `money`.
    pub fn most(money: Money) -> Self {
        Self((money.dollars() / Self::CHIP).min(Self::LIMIT.0.into()) as u32)
    }

    /// Parses `text` (such as `15`, `$15`, `15.00`, `1,000` or `0`) as a bet by a player with this
    /// much `money`.
    ///
    /// # Errors
    /// [`EntryError`] if it is not an amount, is not a multiple of $5, or exceeds `money` or the
    /// table limit.
    pub fn parse(text: &str, money: Money) -> Result<Self, EntryError> {
        let cents = read_cents(&entry::normalise_number(text, Field::Bet)?)?;
        let most = Self::most(money).amount();
        if cents > most.dollars() * 100 {
            return Err(if most < money {
                EntryError::OverTableLimit(most)
            } else {
                EntryError::MoreThanYouHave(most)
            });
        }
        let below = Self::most(Money::new(cents / 100));
        if cents != below.amount().dollars() * 100 {
            return Err(EntryError::BetweenChips {
                below: below.amount(),
                above: Self(below.0 + 1).amount(),
            });
        }
        Ok(below)
    }

    /// The bet in chips.
    pub fn chips(self) -> u32 {
        self.0
    }

    /// The bet in dollars.
    pub fn amount(self) -> Money {
        Money::new(u64::from(self.0) * Self::CHIP)
    }

    /// The amount that a win adds to the player's money: three times the bet.
    pub fn winnings(self) -> Money {
        Money::new(self.amount().dollars() * PAYS)
    }

    /// Returns the player's `money` after a game with this bet and `outcome`.
    pub fn settle(self, money: Money, outcome: Outcome) -> Money {
        Money::new(match outcome {
            Outcome::Won => money.dollars().saturating_add(self.winnings().dollars()),
            Outcome::Lost => money.dollars().saturating_sub(self.amount().dollars()),
        })
    }

    /// Every bet from none up to this one.
    pub(super) fn and_below(self) -> impl Iterator<Item = Self> {
        (0..self.0 + 1).map(Self)
    }
}

fn read_cents(text: &str) -> Result<u64, EntryError> {
    if text.is_empty() {
        return Err(EntryError::Empty(Field::Bet));
    }
    let text = text.strip_prefix('$').unwrap_or(text).trim_start();
    let (dollars, decimals) = text.split_once('.').unwrap_or((text, "0"));
    let number = |digits| match entry::digits(digits, Field::Bet) {
        Err(EntryError::Empty(_)) if !text.is_empty() => Err(EntryError::NotAnAmount),
        read => read,
    };
    let mut cents: u64 = 0;
    for (index, group) in dollars.split(',').enumerate() {
        cents = cents.saturating_mul(1000).saturating_add(number(group)?.saturating_mul(100));
        let well_grouped = match index {
            0 if group == dollars => true,
            // In "0,015" the comma is a decimal separator, so it must not be read as 15.
            0 => group.len() <= 3 && !group.starts_with('0'),
            _ => group.len() == 3,
        };
        if !well_grouped {
            return Err(EntryError::NotAnAmount);
        }
    }
    // Three decimals are refused, not rounded: 1.000 is a thousand in much of the world.
    match (number(decimals)?, decimals.len()) {
        (tenths, 1) => Ok(cents.saturating_add(tenths * 10)),
        (hundredths, 2) => Ok(cents.saturating_add(hundredths)),
        _ => Err(EntryError::NotAnAmount),
    }
}
