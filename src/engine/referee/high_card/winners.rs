//! Checks who is said to have won each hand, and the game.

use super::facts::{Claim, Statement};
use super::hands::broken_rule;
use super::templates::{self, listed, unread};
use crate::engine::high_card::{Play, declare_winner, who_wins};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};
use crate::engine::referee::tokens::key;

/// Checks that the first claims among `statements` name the winners by these `totals`, and nobody
/// else. Returns the line of the first and the winners, or `None` if there is no claim.
pub(super) fn check(
    statements: &[Statement],
    names: &[&str],
    totals: &[i64],
    tested: &mut Rules,
) -> Result<Option<(usize, String)>, Ruling> {
    let winners = declare_winner(&totals.iter().map(|&total| total as u32).collect::<Vec<_>>());
    let expected = listed(&mut winners.iter().map(|&seat| names[seat].into()));
    let rule = if winners.len() > 1 { Rule::TiedWinners } else { Rule::Winner };
    let fault = |(line, claim): (usize, &Claim)| {
        let named = listed(&mut claim.seats.iter().flatten().map(|&seat| names[seat].into()));
        let found = if claim.quote.is_empty() { &named } else { claim.quote };
        Fault::new(line, rule, &expected, found)
            .with_facts(&format!("The highest total is {}", totals[winners[0]]))
    };
    let from_first = statements.iter().skip_while(|it| it.claim.is_none());
    let claims = from_first.map_while(|it| Some((it.line, it.claim.as_ref()?)));
    let claims: Vec<_> = claims.take(2 * names.len()).collect();
    let Some((first, &last)) = claims.first().zip(claims.last()) else { return Ok(None) };
    let has_won = |seat: &Option<usize>| seat.is_some_and(|seat| winners.contains(&seat));
    // One name can contain another, so an exact match with the transcript's line settles it.
    let is_exact = claims.iter().any(|it| it.1.letters == key(&expected));
    let is_doubtful =
        |claim: &Claim| claim.letters != key(&expected) && !claim.seats.iter().all(has_won);
    if let Some(&(line, claim)) = claims.iter().find(|it| is_doubtful(it.1)) {
        let may_be_right = !claim.is_plain && claim.seats.first().is_some_and(has_won);
        return Err(match may_be_right {
            true => unread(line, templates::WINNER),
            false => fault((line, claim)).into(),
        });
    }
    let is_named = |&seat: &usize| claims.iter().any(|it| it.1.seats.contains(&Some(seat)));
    if !is_exact && !winners.iter().all(is_named) {
        return Err(fault(last).into());
    }
    tested.add(Rule::Winner);
    tested.add(rule);
    Ok(Some((first.0, expected)))
}

/// The first of `statements` that gives one of `hands` to the wrong player, if they name a winner for
/// each. Unless the round's scores `are_wrong`, they must also add up to them, to be sure of what they mean.
pub(super) fn wrong_hand(
    statements: &[Statement],
    names: &[&str],
    hands: &[Vec<Play>],
    are_wrong: bool,
) -> Option<Fault> {
    let claims: Vec<_> =
        statements.iter().filter_map(|it| Some((it.line, it.hand_winner?))).collect();
    let agrees = |seat: usize| {
        let won = hands.iter().filter_map(|hand| who_wins(hand)).filter(|best| best.seat() == seat);
        won.count() == claims.iter().filter(|claim| claim.1 == seat).count()
    };
    (claims.len() == hands.len() && (are_wrong || (0..names.len()).all(agrees))).then_some(())?;
    claims.into_iter().zip(hands).find_map(|((line, seat), hand)| {
        let best = who_wins(hand).filter(|best| best.seat() != seat)?;
        let fault =
            Fault::new(line, broken_rule(hand, best, &[seat]), names[best.seat()], names[seat]);
        Some(fault.with_facts(&format!("The highest card is {}", best.card())))
    })
}
