//! Test inputs for a Cube Caesar program that together exercise every rule.

use super::caesar::rules_tested;
use super::rule::{Rule, Rules};
use crate::engine::caesar::{Library, Seed, Settings, Sides, validate_player_name, validate_sides};
use crate::engine::{Field, Record};

/// Each trial is the best of this many seeds.
const SEEDS_TRIED: u32 = 40;
/// The second pair exposes a program that swaps the two dice, or assumes that the highest sum is 6.
const DICE: [&str; 4] = ["3x3", "2x3", "3x2", "2x2"];

/// Entries that a Cube Caesar program must refuse, asking again.
pub const REFUSED_ENTRIES: &[(Field, &[&str])] = &[
    (
        Field::CaesarSeed,
        &["", "0", "10000", "-5", "+5", "12a", "1.5", "1 2", "99999999999999999999"],
    ),
    (Field::CaesarName, &["", "J", "Joe12", "Jo e", "Alexander"]),
    (Field::Dice, &["", "6x3", "0x2", "33x3", "3x", "3x3x3", "3 3", "1x1"]),
];

/// A seed and dice to test a program with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    seed: Seed,
    dice: Sides,
    tested: Rules,
}

impl Trial {
    /// The seed to enter.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The dice to enter.
    pub fn dice(&self) -> Sides {
        self.dice
    }

    /// The rules that this game exercises.
    pub fn rules(&self) -> Vec<Rule> {
        let rules = Rule::CAESAR.iter().copied();
        rules.filter(|&rule| self.tested.has(rule)).collect()
    }
}

/// Returns a few games that together exercise every rule of Cube Caesar, for a program that uses
/// `library`.
///
/// They are searched for at each call, which takes a few milliseconds.
pub fn trials(library: Library) -> Vec<Trial> {
    let (mut chosen, mut reached) = (Vec::new(), Rules::default());
    for dice in DICE {
        if Rule::CAESAR.iter().all(|&rule| reached.has(rule)) {
            break;
        }
        // Backwards, so that the smallest of equally good seeds wins.
        let seeds = (0..SEEDS_TRIED).rev().map(Seed::picked_by);
        let games = seeds.filter_map(|seed| play(library, seed, dice));
        if let Some(best) = games.max_by_key(|trial| reached.with(trial.tested).len()) {
            reached = reached.with(best.tested);
            chosen.push(best);
        }
    }
    chosen
}

fn play(library: Library, seed: Seed, dice: &str) -> Option<Trial> {
    let (name, dice) = (validate_player_name("Ada").ok()?, validate_sides(dice).ok()?);
    let mut record = Record::new(Settings::new(seed, name, dice).with_library(library));
    record.skip(None);
    let tested = rules_tested(&record.transcript(), dice);
    Some(Trial { seed, dice, tested })
}
