use super::{CRand, Settings, Sides, WORD_LENGTH, cipher};
use crate::engine::Dice;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one who rolls first.
    You,
    /// The opponent: Bob, or the friend in his seat.
    Bob,
}

/// The only move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The side whose turn it is rolls both dice.
    Roll,
}

/// What a roll caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This side rolled these dice.
    Rolled(Side, Dice),
    /// This side rolled lower, and took this letter.
    Took(Side, char),
    /// The sums were equal.
    Tied,
    /// This side rolled the highest possible sum, and lost this letter.
    Shed(Side, char),
    /// The round has ended, and both sides' letters are up to date.
    RoundOver,
    /// This side spelt the word.
    Lost(Side),
}

/// A finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    dice: [Dice; 2],
    letters: [usize; 2],
}

impl Round {
    /// What `side` rolled.
    pub fn dice(&self, side: Side) -> Dice {
        self.dice[side as usize]
    }

    /// How many letters `side` held afterwards.
    pub fn letters(&self, side: Side) -> usize {
        self.letters[side as usize]
    }
}

/// Throws two dice of these `sides`, from the next two outputs of `generator`.
pub fn roll_dice(generator: &mut CRand, sides: Sides) -> Dice {
    let mut die = |sides: u8| (generator.rand() % u32::from(sides)) as u8 + 1;
    let [first, second] = sides.get();
    Dice::new(die(first), die(second))
}

/// Returns how many letters each side holds after a round with these `sums`, given how many they
/// `held` before.
pub(crate) fn settle(held: [usize; 2], sums: [u8; 2], sides: Sides) -> [usize; 2] {
    [0, 1].map(|side| {
        let took = usize::from(sums[side] < sums[1 - side]);
        let shed = usize::from(sums[side] == sides.top_sum());
        (held[side] + took).saturating_sub(shed)
    })
}

/// A game of Dungeon Cube Caesar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caesar {
    pub(super) settings: Settings,
    pub(super) generator: CRand,
    pub(super) word: String,
    pub(super) rounds: Vec<Round>,
    pub(super) unanswered: Option<Dice>,
    pub(super) totals: [u32; 2],
}

impl Caesar {
    /// The settings it was started with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The five-letter word that the loser spells out.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The finished rounds, first to last.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Your roll in this round if Bob has not rolled yet, otherwise `None`.
    pub fn unanswered(&self) -> Option<Dice> {
        self.unanswered
    }

    /// The letters that `side` holds.
    pub fn letters(&self, side: Side) -> &str {
        &self.word[..self.held()[side as usize]]
    }

    /// The total of all the sums that `side` has rolled.
    pub fn total(&self, side: Side) -> u32 {
        self.totals[side as usize]
    }

    /// The side that has spelt the word, if one has.
    pub fn loser(&self) -> Option<Side> {
        let spelt = |&side: &Side| self.held()[side as usize] == WORD_LENGTH;
        [Side::You, Side::Bob].into_iter().find(spelt)
    }

    /// Returns the word encrypted with a Caesar shift of the loser's total, or `None` if nobody has
    /// lost yet.
    pub fn encrypted(&self) -> Option<String> {
        Some(cipher(&self.word, self.total(self.loser()?)))
    }

    pub(super) fn held(&self) -> [usize; 2] {
        self.rounds.last().map_or([0, 0], |round| round.letters)
    }

    pub(super) fn finish_round(&mut self, dice: [Dice; 2], events: &mut Vec<Event>) {
        let before = self.held();
        let letters = settle(before, dice.map(Dice::sum), self.settings.sides());
        self.rounds.push(Round { dice, letters });
        if dice[0].sum() == dice[1].sum() {
            events.push(Event::Tied);
        }
        let letter = |index: usize| char::from(self.word.as_bytes()[index]);
        for side in [Side::You, Side::Bob] {
            let (before, after) = (before[side as usize], letters[side as usize]);
            if after > before {
                events.push(Event::Took(side, letter(before)));
            } else if after < before {
                events.push(Event::Shed(side, letter(after)));
            }
        }
        events.push(Event::RoundOver);
        events.extend(self.loser().map(Event::Lost));
    }
}
