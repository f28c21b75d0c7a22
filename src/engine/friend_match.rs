//! A match: friends on their own devices play the same deals of Prizes, and pass their scores round.
//!
//! A match only ever gains scores, and [`Match::absorb`] gives the same result in any order. So links
//! may arrive twice, late or out of order.

use super::high_card::{Origin, PrizeTable, Settings};
use super::{Setup, person::validate_detail};
use crate::sort::sort_by_key;
use std::{fmt, str::FromStr};

/// With these limits, a link for eight people stays under 2,000 characters.
pub const MOST_DEALS: usize = 99;
const LONGEST_NAME_BYTES: usize = 24;
const LONGEST_ID: usize = 40;
/// More than a link can hold.
const MOST_PLAYERS: usize = 100;
/// Any odd number gives each deal a different seed.
const SEED_STEP: u32 = 0x9e37_79b9;
/// The sum of the traps. A score is written as one base-36 digit, counting from here.
const FEWEST_COINS: i32 = -8;
const NOT_PLAYED: char = 'z';

/// One person's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Their player's id.
    pub id: String,
    /// Their first name, which may be empty.
    pub name: String,
    scores: Vec<Option<i32>>,
}

impl Entrant {
    /// Their coins in `deal`, counting from 0, if they have played it.
    pub fn score(&self, deal: usize) -> Option<i32> {
        *self.scores.get(deal)?
    }
}

/// Everything that one device knows of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    seed: u32,
    table: PrizeTable,
    /// In order of id.
    entrants: Vec<Entrant>,
}

impl Match {
    /// A match at this `table` that nobody has played in yet. Its deals all follow from `seed`.
    pub fn new(seed: u32, table: PrizeTable) -> Self {
        Self { seed, table, entrants: Vec::new() }
    }

    /// What tells it from other matches.
    pub fn id(&self) -> String {
        format!("{}-{}", self.seed, self.table)
    }

    /// Everyone who has played a deal.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The number of deals up to the last that anyone has played.
    pub fn deals(&self) -> usize {
        self.entrants.iter().map(|entrant| entrant.scores.len()).max().unwrap_or(0)
    }

    /// The seed and the table of `deal`, counting from 0.
    pub fn deal(&self, deal: usize) -> (u32, PrizeTable) {
        (self.seed.wrapping_add(SEED_STEP.wrapping_mul(deal as u32)), self.table)
    }

    /// Which of its deals a game with this `setup` is, if it is one and is played alone.
    pub fn deal_of(&self, setup: &Setup) -> Option<usize> {
        let settings = setup.get::<Settings>().filter(|it| it.friends().is_empty())?;
        let Origin::Seed(seed) = settings.origin() else { return None };
        let table = settings.mode().table()?;
        (0..MOST_DEALS).find(|&deal| self.deal(deal) == (seed, table))
    }

    /// Adds that the person with this `id` and `name` got `coins` in `deal`.
    pub fn add(&mut self, id: &str, name: &str, deal: usize, coins: i32) {
        let mut scores = vec![None; deal];
        scores.push(Some(coins));
        self.add_entrant(Entrant { id: id.to_owned(), name: short_name(name), scores });
    }

    /// Adds all that `other`, which is a copy of the same match, knows.
    pub fn absorb(&mut self, other: Self) {
        other.entrants.into_iter().for_each(|entrant| self.add_entrant(entrant));
    }

    fn add_entrant(&mut self, mut new: Entrant) {
        if let Some(index) = self.entrants.iter().position(|known| known.id == new.id) {
            let known = self.entrants.remove(index);
            // A name that was given later comes with more scores.
            if (known.scores.len(), &known.name) > (new.scores.len(), &new.name) {
                new.name.clone_from(&known.name);
            }
            // Of two tries at a deal, on two devices, the worse counts.
            let score = |deal| [&known, &new].into_iter().filter_map(|it| it.score(deal)).min();
            new.scores = (0..known.scores.len().max(new.scores.len())).map(score).collect();
        }
        self.entrants.push(new);
        sort_by_key(&mut self.entrants, |entrant| entrant.id.clone());
    }

    /// How many deals `entrant` has won. A deal counts once two have played it, and equal best scores
    /// all win, unless everyone has that score.
    pub fn wins(&self, entrant: &Entrant) -> usize {
        let is_won = |&deal: &usize| {
            let scores = || self.entrants.iter().filter_map(|other| other.score(deal));
            entrant
                .score(deal)
                .is_some_and(|own| Some(own) == scores().max() && Some(own) > scores().min())
        };
        (0..self.deals()).filter(is_won).count()
    }
}

/// As much of `name` as a link has room for, without the dots that separate its fields.
fn short_name(name: &str) -> String {
    let name = name.replace('.', "");
    let end = (0..=LONGEST_NAME_BYTES).rfind(|&end| name.is_char_boundary(end)).unwrap_or(0);
    validate_detail(&name[..end]).unwrap_or_default()
}

/// `seed.table`, and then `.id.scores.name` for each person.
impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.seed, self.table)?;
        let digit = |score: &Option<i32>| {
            let digit = score.and_then(|coins| char::from_digit((coins - FEWEST_COINS) as u32, 36));
            digit.unwrap_or(NOT_PLAYED)
        };
        self.entrants.iter().try_for_each(|Entrant { id, name, scores }| {
            write!(f, ".{id}.{}.{name}", scores.iter().map(digit).collect::<String>())
        })
    }
}

/// The text is not a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAMatch;

impl FromStr for Match {
    type Err = NotAMatch;

    fn from_str(text: &str) -> Result<Self, NotAMatch> {
        let fields: Vec<&str> = text.splitn(3 * MOST_PLAYERS, '.').collect();
        let [seed, table, rest @ ..] = fields.as_slice() else { return Err(NotAMatch) };
        let mut all =
            Self::new(seed.parse().or(Err(NotAMatch))?, table.parse().or(Err(NotAMatch))?);
        let score = |digit: char| match digit {
            NOT_PLAYED => Some(None),
            _ => digit.to_digit(36).map(|value| Some(value as i32 + FEWEST_COINS)),
        };
        for entrant in rest.chunks(3) {
            let &[id, scores, name] = entrant else { return Err(NotAMatch) };
            let is_id = (1..=LONGEST_ID).contains(&id.len())
                && id.bytes().all(|it| it.is_ascii_alphanumeric());
            let scores = Some(scores).filter(|it| is_id && it.len() <= MOST_DEALS);
            let scores = scores.and_then(|it| it.chars().map(score).collect()).ok_or(NotAMatch)?;
            all.add_entrant(Entrant { id: id.to_owned(), name: short_name(name), scores });
        }
        Ok(all)
    }
}
