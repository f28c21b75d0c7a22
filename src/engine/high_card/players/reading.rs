//! Estimates from the cards played whether each opponent is greedy or random, and which cards a
//! greedy opponent could still hold.

use super::bits::{self, bit};
use crate::engine::high_card::{Play, View};

/// The prior chance that a player is greedy, in three kinds of game: mostly random players, mixed,
/// and mostly greedy.
const TABLES: [f64; 3] = [0.03, 0.5, 0.97];
/// The odds of being greedy are multiplied by this if the player's whole previous round was
/// consistent with greedy play, and divided by it if not.
const HABIT: f64 = 20.0;

/// What one opponent's play reveals about them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    /// The chance that the player is greedy rather than random.
    pub greedy: f64,
    /// The cards that the player could still hold if they are greedy.
    pub possible: u64,
    /// The likelihood ratio of their play: its chance if greedy, divided by its chance if random.
    evidence: f64,
}

/// Returns an estimate for every seat. The entry for the viewer's own seat is meaningless.
pub(super) fn read(view: &View) -> Vec<Reading> {
    let players = view.players().get();
    let blank = Reading { greedy: 0.0, possible: bits::DECK, evidence: 1.0 };
    let mut readings = vec![blank; players];
    if !view.last_round.is_empty() {
        let mut strayed = vec![false; players];
        for (play, top) in with_tops(&view.last_round, players) {
            let reading = &mut readings[play.seat()];
            strayed[play.seat()] |= reading.possible & bit(play.card()) == 0;
            reading.possible &= left_to_greedy(bit(play.card()), top);
        }
        for (reading, strayed) in readings.iter_mut().zip(strayed) {
            reading.possible = bits::DECK;
            reading.evidence = if strayed { 1.0 / HABIT } else { HABIT };
        }
    }
    weigh_this_round(view, &mut readings);
    pool(view.seat(), &mut readings);
    readings
}

fn weigh_this_round(view: &View, readings: &mut [Reading]) {
    let players = readings.len();
    let by_others = |play: &&Play| play.seat() != view.seat();
    let plays = view.plays().iter().filter(by_others);
    let mut unseen = plays.fold(bits::unseen(view), |set, play| set | bit(play.card()));
    for (index, (play, top)) in with_tops(view.plays(), players).enumerate() {
        if play.seat() == view.seat() {
            continue;
        }
        let (card, reading) = (bit(play.card()), &mut readings[play.seat()]);
        let held = view.players().hands() - index / players;
        let before = reading.possible & unseen;
        reading.possible = before & left_to_greedy(card, top);
        // A greedy player would choose this card only if all their other cards are in `possible`.
        let if_greedy = match before & card {
            0 => 0.0,
            _ => choose(reading.possible, held - 1) / choose(before, held).max(1.0),
        };
        reading.evidence *= if_greedy * f64::from(unseen.count_ones());
        unseen &= !card;
    }
}

/// Converts the likelihood ratios to probabilities. Players in one game tend to play alike, so
/// evidence about one also affects the others.
fn pool(viewer: usize, readings: &mut [Reading]) {
    readings[viewer].evidence = 1.0;
    let mut total = 0.0;
    for prior in TABLES {
        let likelihood = |reading: &Reading| prior * reading.evidence + 1.0 - prior;
        let weight: f64 = readings.iter().map(likelihood).product();
        total += weight;
        for reading in readings.iter_mut() {
            reading.greedy += weight * prior * reading.evidence / likelihood(reading);
        }
    }
    for reading in readings {
        reading.greedy /= total;
    }
}

/// The cards that a greedy player can still hold after playing `card` against `top`.
fn left_to_greedy(card: u64, top: u64) -> u64 {
    let higher = bits::from(card * 2);
    match top {
        0 => higher,
        _ if card > top => higher | (top - 1),
        _ => higher & (top - 1),
    }
}

/// Pairs each of `plays` with the card that it had to beat, or with 0 if it opened a hand.
fn with_tops(plays: &[Play], players: usize) -> impl Iterator<Item = (Play, u64)> {
    let mut top = 0;
    plays.iter().enumerate().map(move |(index, &play)| {
        let faced = if index % players == 0 { 0 } else { top };
        top = faced.max(bit(play.card()));
        (play, faced)
    })
}

/// The number of ways to take `count` cards from `set`.
fn choose(set: u64, count: usize) -> f64 {
    let size = f64::from(set.count_ones());
    let factor = |taken: usize| (size - taken as f64).max(0.0) / (taken + 1) as f64;
    (0..count).map(factor).product()
}
