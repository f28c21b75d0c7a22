//! A round's scores, and the totals.

use super::list::{List, number};
use super::wording::listed;
use crate::engine::high_card::{Play, who_wins};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

/// Picks a hand's winner.
type Picker = fn(&[Play]) -> Option<Play>;

/// The two ways in which a program that ignores suits breaks ties: by the earliest seat or by the
/// latest.
const WITHOUT_SUITS: [Picker; 2] = [
    |hand| hand.iter().copied().max_by_key(|play| (play.card().rank(), usize::MAX - play.seat())),
    |hand| hand.iter().copied().max_by_key(|play| (play.card().rank(), play.seat())),
];

/// For each entry of [`WITHOUT_SUITS`], whether the scores so far prove that the program does not
/// use it.
#[derive(Default)]
pub(super) struct SuitEvidence([bool; 2]);

/// Checks the `list` of scores for a round of these `hands`, and returns them.
pub(super) fn check_round(
    list: &List,
    hands: &[Vec<Play>],
    evidence: &mut SuitEvidence,
    tested: &mut Rules,
) -> Result<Vec<u32>, Fault> {
    let scores = tally(hands, who_wins);
    let suitless = WITHOUT_SUITS.map(|picker| tally(hands, picker));
    if departure(list, &scores).is_some()
        && suitless.iter().any(|wrong| departure(list, wrong).is_none())
    {
        compare(list, &scores, Rule::SuitOrder)?;
    }
    compare(list, &scores, Rule::HighestCard)?;
    for (ruled_out, wrong) in evidence.0.iter_mut().zip(&suitless) {
        *ruled_out |= *wrong != scores;
    }
    tested.add(Rule::HighestCard);
    tested.add_if(evidence.0 == [true; 2], Rule::SuitOrder);
    Ok(scores)
}

/// Checks that `list` has the `expected` numbers. A difference is reported as breaking `rule`.
pub(super) fn compare(list: &List, expected: &[u32], rule: Rule) -> Result<(), Fault> {
    departure(list, expected).map_or(Ok(()), |place| {
        let expected = listed(&mut expected.iter().map(u32::to_string));
        Err(Fault::new(list.line_of(place), rule, &expected, &list.shown()))
    })
}

fn departure(list: &List, expected: &[u32]) -> Option<usize> {
    let differs = |&place: &usize| match (list.items.get(place), expected.get(place)) {
        (Some(item), Some(&score)) => number(item.text) != Some(score.into()),
        _ => true,
    };
    (0..list.items.len().max(expected.len())).find(differs)
}

fn tally(hands: &[Vec<Play>], picker: Picker) -> Vec<u32> {
    let mut scores = vec![0; hands.first().map_or(0, Vec::len)];
    for winner in hands.iter().filter_map(|hand| picker(hand)) {
        scores[winner.seat()] += 1;
    }
    scores
}
