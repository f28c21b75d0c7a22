//! Checks that a game is the one that its seed and dice give in C.

use super::facts::Game;
use super::seeds::{SeedAndLibrary, sums};
use crate::engine::caesar::{Sides, WORD_LENGTH};
use crate::engine::referee::rule::Rule;
use crate::engine::referee::ruling::{Fault, Ruling};

/// The number of rolls in the shortest game. So many are very unlikely to match a seed by chance.
const CONVINCING_ROLLS: usize = 2 * WORD_LENGTH;
/// The seed that C uses if `srand` is never called.
const DEFAULT_SEED: u32 = 1;

/// How a game compares with the seeds that give its word.
pub(super) struct Seeding<'a> {
    game: &'a Game<'a>,
    /// The line and the sum of each roll.
    rolls: Vec<(usize, i64)>,
    /// The seed that gives the word: the one entered if it does, or else the one nearest in its rolls.
    pub origin: Option<SeedAndLibrary>,
    /// The dice with which that seed gives the rolls, if any do.
    pub rolled: Option<Sides>,
}

impl<'a> Seeding<'a> {
    /// Compares `game` with the `origins` of its word.
    pub(super) fn of(game: &'a Game<'a>, origins: &[SeedAndLibrary]) -> Self {
        let mut seeding = Self { game, rolls: game.rolls(), origin: None, rolled: None };
        let run = |origin, dice| seeding.run(origin, dice, false);
        let rank = |&origin: &SeedAndLibrary| {
            (Some(origin.0) == game.entries.seed, Sides::all().map(|dice| run(origin, dice)).max())
        };
        let origin = origins.iter().copied().rev().max_by_key(rank);
        let runs: Vec<_> =
            Sides::all().filter_map(|dice| Some((run(origin?, dice), dice))).collect();
        let longest = runs.iter().map(|run| run.0).max().unwrap_or(0);
        let best: Vec<Sides> =
            runs.iter().filter(|run| run.0 == longest).map(|run| run.1).collect();
        let is_sure =
            longest >= CONVINCING_ROLLS || best.len() == 1 && longest == seeding.rolls.len();
        (seeding.origin, seeding.rolled) = (origin, best.first().copied().filter(|_| is_sure));
        seeding
    }

    /// How many rolls, from the start, are those of `origin` with these `dice`.
    fn run(&self, origin: SeedAndLibrary, dice: Sides, is_swapped: bool) -> usize {
        let pairs = self.rolls.iter().zip(sums(origin, dice, is_swapped));
        pairs.take_while(|((_, sum), due)| sum == due).count()
    }

    /// How many rolls, from the start, are the seed's with these `dice`, drawn in either order.
    fn matched(&self, dice: Option<Sides>) -> usize {
        let runs = self
            .origin
            .zip(dice)
            .map(|(origin, dice)| [false, true].map(|it| self.run(origin, dice, it)));
        runs.into_iter().flatten().max().unwrap_or(0)
    }

    /// Whether every roll is the seed's with these `dice`.
    pub(super) fn rolls_match(&self, dice: Option<Sides>) -> bool {
        self.matched(dice) == self.rolls.len()
    }

    /// The first line that is of another seed, or of other dice, than were entered.
    pub(super) fn fault(&self) -> Option<Fault> {
        let (origin @ (seed, library), entries) = (self.origin?, self.game.entries);
        if let Some(entered) = entries.seed.filter(|&entered| entered != seed) {
            let cause = match seed.get() {
                DEFAULT_SEED => ", as a program does if it never calls srand",
                _ => "",
            };
            let facts = format!(
                "{entered} was entered, but it used seed {seed} on {}{cause}",
                library.system()
            );
            let [expected, found] = [entered, seed].map(|seed| format!("the word of seed {seed}"));
            return Some(
                Fault::new(self.game.word.line, Rule::SeedEntered, &expected, &found)
                    .with_facts(&facts),
            );
        }
        let (entered, rolled, matched) = (entries.dice?, self.rolled?, self.matched(entries.dice));
        let &(line, sum) =
            self.rolls.get(matched).filter(|_| self.matched(Some(rolled)) > matched)?;
        let due = sums(origin, entered, self.run(origin, entered, false) < matched).nth(matched)?;
        let facts =
            format!("{entered} was entered, but these are the rolls of seed {seed} with {rolled}");
        Some(
            Fault::new(line, Rule::DiceEntered, &due.to_string(), &sum.to_string())
                .with_facts(&facts),
        )
    }

    /// The ruling on a game with these `dice` that keeps every rule.
    pub(super) fn ruling(&self, dice: Option<Sides>) -> Ruling {
        let entered = self.game.entries.seed;
        let with_any_dice = Sides::all().map(|it| self.matched(Some(it))).max().unwrap_or(0);
        let is_repeated = self.rolls.windows(3).all(|rolls| rolls[0].1 == rolls[2].1);
        Ruling::NotConfirmed(match self.origin {
            None => format!(
                "{} gives the word {} on Linux, Windows or macOS. The likely causes are seeding from the \
                 clock, or drawing the letters by another formula than 'a' + rand() % 26",
                entered.map_or("no seed".to_owned(), |seed| format!("neither seed {seed} nor any other")),
                self.game.word.letters,
            ),
            Some((seed, _)) if is_repeated && !self.rolls_match(dice) => format!(
                "the word is that of seed {seed}, but every round has the same rolls. The likely cause is \
                 calling srand again in each round, when it must be called only once"
            ),
            Some((seed, library)) if !self.rolls_match(dice) => format!(
                "the word is that of seed {seed} on {}, but the rolls differ from round {}. The likely causes \
                 are calling srand a second time, calling rand() for something else, or rolling by another \
                 formula than rand() % sides + 1",
                library.system(),
                dice.map_or(with_any_dice, |_| self.matched(dice)) / 2 + 1,
            ),
            Some((seed, _)) if seed.get() == DEFAULT_SEED && entered.is_none() && self.game.asks_for_seed => {
                "this is the game of seed 1, which a program also plays if it never calls srand. The output \
                 does not show the seed that was entered, so give it"
                    .to_owned()
            }
            Some(_) => return Ruling::Right,
        })
    }
}
