//! Infers the number of players, and checks that each deck was dealt to them in turn.

use super::cards::List;
use super::marks::DECK_SIZE;
use super::names::Names;
use super::templates::{SEAT, listed, unread};
use crate::engine::high_card::{Card, Players, distribute};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};
use crate::engine::referee::tokens::key;

/// Returns the number of players that `deck` was dealt to, as these `seats` show.
///
/// Counting them is not enough: one may be missing, or an extra one may list the unused cards.
pub(super) fn players(seats: &[List], deck: Option<&[Card]>) -> Option<Players> {
    let counts = [seats.len(), seats.len() - 1].into_iter().chain(seats.len()..=DECK_SIZE);
    let explains = |&players: &Players| {
        deck.is_some_and(|deck| seats[0].departs_from(&distribute(deck, players)[0]).is_none())
    };
    counts.filter_map(Players::new).find(explains).or(Players::new(seats.len()))
}

/// Checks that `seats` list the cards in `dealt`, and have the `names` of the `first` deal.
pub(super) fn check(
    seats: &[List],
    first: &[List],
    names: &Names,
    dealt: &[Vec<Card>],
    tested: &mut Rules,
) -> Result<(), Ruling> {
    for (index, ((seat, cards), before)) in seats.iter().zip(dealt).zip(first).enumerate() {
        if key(seat.label) != key(before.label)
            && !names.seats_in(seat.label).contains(&Some(index))
        {
            return Err(match names.seats_in(seat.label).is_empty() {
                true => unread(seat.line, SEAT),
                false => Fault::new(
                    seat.line,
                    Rule::SameSeats,
                    names.shown[index],
                    seat.label.trim_end_matches([':', ' ']),
                )
                .into(),
            });
        }
        if let Some(place) =
            seat.departs_from(cards).filter(|&place| !seat.is_cut || place + 1 < seat.items.len())
        {
            let expected = listed(&mut cards.iter().map(Card::to_string));
            let rule =
                if seat.items.len() == cards.len() { Rule::DealtInTurn } else { Rule::DealtEvenly };
            let facts = format!("{} players get {} each", dealt.len(), cards.len());
            return Err(Fault::new(seat.line_of(place), rule, &expected, &seat.shown())
                .with_facts(&facts)
                .into());
        }
    }
    if seats.len() < dealt.len() {
        return Err(unread(seats[seats.len() - 1].line_of(DECK_SIZE) + 1, SEAT));
    }
    tested.add(Rule::DealtInTurn);
    tested.add_if(!DECK_SIZE.is_multiple_of(dealt.len()), Rule::DealtEvenly);
    tested.add_if(seats[0].line > first[0].line, Rule::SameSeats);
    Ok(())
}
