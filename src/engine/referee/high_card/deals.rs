//! Infers the number of players, and checks that each deck was dealt to them in turn.

use super::games::{Deal, Printed};
use super::wording::{SEAT, listed};
use crate::engine::high_card::{Card, Players, distribute};
use crate::engine::referee::phrase::key;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

/// Returns the number of players that the first `deck` was dealt to.
///
/// Counting the deal's lines is not enough: one may be missing, or an extra one may list the unused
/// cards.
pub(super) fn players(game: &Printed, deck: &[Card]) -> Option<Players> {
    let deal = game.deals.first()?;
    let first = &deal.seats.first()?.cards;
    let scored = game.scores.first().map(|scores| scores.items.len());
    let totalled = game.totals.last().map(|(_, totals)| totals.items.len());
    let agreed = scored.filter(|_| scored == totalled);
    let likely = [agreed, Some(deal.seats.len()), scored].into_iter().flatten();
    let explains = |&players: &Players| first.departs_from(&distribute(deck, players)[0]).is_none();
    let counts = likely.clone().chain((2..=deck.len()).filter(|_| deal.is_last));
    let explaining = counts.filter_map(Players::new).find(explains);
    explaining.or(likely.filter_map(Players::new).next())
}

/// Checks that `deal` lists the cards in `dealt`, and has the same players as the `first` deal.
pub(super) fn check(
    deal: &Deal,
    first: &Deal,
    dealt: &[Vec<Card>],
    tested: &mut Rules,
) -> Result<(), Fault> {
    for ((seat, cards), before) in deal.seats.iter().zip(dealt).zip(first.seats) {
        if key(seat.name) != key(before.name) {
            return Err(Fault::new(seat.line, Rule::SameSeats, before.name, seat.name));
        }
        if let Some(place) = seat
            .cards
            .departs_from(cards)
            .filter(|&place| !seat.cards.is_cut || place + 1 < seat.cards.items.len())
        {
            let expected = listed(&mut cards.iter().map(Card::to_string));
            let is_even = seat.cards.items.len() == cards.len();
            let rule = if is_even { Rule::DealtInTurn } else { Rule::DealtEvenly };
            let fault = Fault::new(seat.cards.line_of(place), rule, &expected, &seat.cards.shown());
            return Err(fault.with_facts(&format!(
                "{} players get {} each",
                dealt.len(),
                cards.len()
            )));
        }
    }
    if deal.seats.len() >= dealt.len() {
        tested.add(Rule::DealtInTurn);
        tested.add_if(52 % dealt.len() > 0, Rule::DealtEvenly);
        tested.add_if(deal.line > first.line, Rule::SameSeats);
    } else if !deal.is_last {
        let line = deal.seats.last().map_or(deal.line, |last| last.cards.last_line);
        let fault = Fault::new(line + 1, Rule::DealtEvenly, SEAT, "");
        return Err(fault.with_facts(&format!(
            "Only {} of {} players have cards",
            deal.seats.len(),
            dealt.len()
        )));
    }
    Ok(())
}
