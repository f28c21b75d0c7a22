//! Estimates from the cards played whether each opponent is greedy or random, and which cards a
//! greedy opponent could still hold.

use super::bits::{self, bit};
use crate::engine::high_card::{Play, View};

/// The prior chance that a player is greedy, in three kinds of game: mostly random players, mixed,
/// and mostly greedy.
const GREEDY_PRIORS: [f64; 3] = [0.03, 0.5, 0.97];
/// The odds of being greedy are multiplied by this if the player's whole previous round was
/// consistent with greedy play, and divided by it if not.
const PREVIOUS_ROUND_ODDS: f64 = 20.0;

/// What one opponent's play reveals about them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opponent {
    /// The chance that the player is greedy rather than random.
    pub greedy: f64,
    /// The cards that the player could still hold if they are greedy.
    pub possible: u64,
    /// The likelihood ratio of their play: its chance if greedy, divided by its chance if random.
    evidence: f64,
}

/// Returns an estimate for every seat. The entry for the viewer's own seat is meaningless.
pub(super) fn estimate(view: &View) -> Vec<Opponent> {
    let players = view.players().get();
    let blank = Opponent { greedy: 0.0, possible: bits::DECK, evidence: 1.0 };
    let mut opponents = vec![blank; players];
    if view.styles.is_some() {
        return opponents;
    }
    if !view.last_round.is_empty() {
        let mut not_greedy = vec![false; players];
        for (play, top) in with_tops(&view.last_round, players) {
            let opponent = &mut opponents[play.seat()];
            not_greedy[play.seat()] |= opponent.possible & bit(play.card()) == 0;
            opponent.possible &= possible_after_greedy_play(bit(play.card()), top);
        }
        for (opponent, not_greedy) in opponents.iter_mut().zip(not_greedy) {
            opponent.possible = bits::DECK;
            opponent.evidence =
                if not_greedy { 1.0 / PREVIOUS_ROUND_ODDS } else { PREVIOUS_ROUND_ODDS };
        }
    }
    add_evidence_from_this_round(view, &mut opponents);
    compute_probabilities(view.seat(), &mut opponents);
    opponents
}

fn add_evidence_from_this_round(view: &View, opponents: &mut [Opponent]) {
    let players = opponents.len();
    let by_others = |play: &&Play| play.seat() != view.seat();
    let plays = view.plays().iter().filter(by_others);
    let mut unseen = plays.fold(bits::unseen(view), |set, play| set | bit(play.card()));
    for (index, (play, top)) in with_tops(view.plays(), players).enumerate() {
        if play.seat() == view.seat() {
            continue;
        }
        let (card, opponent) = (bit(play.card()), &mut opponents[play.seat()]);
        let held = view.players().hands() - index / players;
        let before = opponent.possible & unseen;
        opponent.possible = before & possible_after_greedy_play(card, top);
        // A greedy player would choose this card only if all their other cards are in `possible`.
        let if_greedy = match before & card {
            0 => 0.0,
            _ => choose(opponent.possible, held - 1) / choose(before, held).max(1.0),
        };
        opponent.evidence *= if_greedy * f64::from(unseen.count_ones());
        unseen &= !card;
    }
}

/// Converts the likelihood ratios to probabilities. Players in one game tend to play alike, so
/// evidence about one also affects the others.
fn compute_probabilities(viewer: usize, opponents: &mut [Opponent]) {
    opponents[viewer].evidence = 1.0;
    let mut total = 0.0;
    for prior in GREEDY_PRIORS {
        let likelihood = |opponent: &Opponent| prior * opponent.evidence + 1.0 - prior;
        let weight: f64 = opponents.iter().map(likelihood).product();
        total += weight;
        for opponent in opponents.iter_mut() {
            opponent.greedy += weight * prior * opponent.evidence / likelihood(opponent);
        }
    }
    for opponent in opponents {
        opponent.greedy /= total;
    }
}

/// The cards that a greedy player can still hold after playing `card` against `top`.
fn possible_after_greedy_play(card: u64, top: u64) -> u64 {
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
