//! Checks that each deck was dealt to the players in turn.

use super::facts::{Holder, Seat};
use super::marks::DECK_SIZE;
use super::templates::{SEAT, listed, unread};
use crate::engine::high_card::Card;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};

/// Checks that `seats` list the cards in `dealt`, and have the `names` of the first deal.
pub(super) fn check(
    seats: &[Seat],
    names: &[&str],
    dealt: &[Vec<Card>],
    tested: &mut Rules,
) -> Result<(), Ruling> {
    for ((&Seat { cards: seat, holder }, cards), name) in seats.iter().zip(dealt).zip(names) {
        let label = seat.label.trim_end_matches([':', ' ']);
        match holder {
            Holder::Same => {}
            Holder::Another => {
                return Err(Fault::new(seat.line, Rule::SameSeats, name, label).into());
            }
            Holder::Unknown => return Err(unread(seat.line, SEAT)),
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
        return Err(unread(seats[seats.len() - 1].cards.line_of(DECK_SIZE) + 1, SEAT));
    }
    tested.add(Rule::DealtInTurn);
    tested.add_if(!DECK_SIZE.is_multiple_of(dealt.len()), Rule::DealtEvenly);
    Ok(())
}
