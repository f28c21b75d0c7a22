//! Checks the hands that a program shows, card by card.

use super::facts::Hand;
use super::templates::listed;
use crate::engine::high_card::{Card, Play, who_wins};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

/// Returns the hand at index `place` in a round of Classic with the cards `dealt`, starting from
/// the seat `leader`.
pub(super) fn turned_up(dealt: &[Vec<Card>], place: usize, leader: usize) -> Vec<Play> {
    let seats = (leader..dealt.len()).chain(0..leader);
    seats.filter_map(|seat| Some(Play::new(seat, *dealt[seat].get(place)?))).collect()
}

/// Checks the hands that were `shown` in a round against the cards `dealt`, and returns their plays.
///
/// Where cards are `chosen`, as in Tactics, a seat may play any that it still holds.
pub(super) fn check(
    shown: &[Hand],
    names: &[&str],
    dealt: &[Vec<Card>],
    chosen: bool,
    tested: &mut Rules,
) -> Result<Vec<Vec<Play>>, Fault> {
    let mut held = dealt.to_vec();
    let (mut hands, mut leaders) = (Vec::new(), 0..dealt.len());
    for (place, hand) in shown.iter().enumerate() {
        let due = place as i64 + 1;
        if hand.number != due || held[0].is_empty() {
            let expected = if held[0].is_empty() { String::new() } else { format!("Hand {due}") };
            let found = format!("Hand {}", hand.number);
            return Err(Fault::new(hand.line, Rule::HandOrder, &expected, &found));
        }
        let may_play = |play: &Play| match &held[play.seat()] {
            cards if chosen => cards.contains(&play.card()),
            cards => cards.first() == Some(&play.card()),
        };
        let mut readings = hand.readings.iter();
        let reading =
            readings.find(|it| leaders.contains(&it.0[0].seat()) && it.0.iter().all(may_play));
        let Some((winner, (plays, named))) = reading.and_then(|it| Some((who_wins(&it.0)?, it)))
        else {
            let leader = hand.leaders.iter().copied().find(|seat| leaders.contains(seat));
            let show = |play: Play| format!("{} {}", names[play.seat()], play.card());
            let due = turned_up(&held, 0, leader.unwrap_or(leaders.start));
            let expected = listed(&mut due.into_iter().map(show));
            return Err(Fault::new(hand.line, Rule::HandOrder, &expected, hand.quote.trim()));
        };
        if !named.contains(&winner.seat()) {
            let (rule, expected) =
                (broken_rule(plays, winner, named), format!("{} wins", names[winner.seat()]));
            let found = hand.quote.rsplit_once(". ").map_or(hand.quote, |(_, found)| found);
            let fault = Fault::new(hand.line, rule, &expected, found.trim());
            return Err(fault.with_facts(&format!("The highest card is {}", winner.card())));
        }
        for play in plays {
            held[play.seat()].retain(|&card| card != play.card());
        }
        leaders = winner.seat()..winner.seat() + 1;
        hands.push(plays.clone());
        tested.add_if(place > 0, Rule::HandOrder);
    }
    Ok(hands)
}

/// The rule that is broken by giving `hand` to one of the `seats`, and not to its `winner`.
pub(super) fn broken_rule(hand: &[Play], winner: Play, seats: &[usize]) -> Rule {
    let is_level =
        |play: &Play| seats.contains(&play.seat()) && play.card().rank() == winner.card().rank();
    if hand.iter().any(is_level) { Rule::SuitOrder } else { Rule::HighestCard }
}
