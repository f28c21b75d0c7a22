//! The optional lines that show each hand.

use super::cards::Notation;
use super::games::Hand;
use super::names::Names;
use super::templates::listed;
use crate::engine::high_card::{Card, Play, who_wins};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;
use crate::engine::referee::tokens::key;

/// Returns the hand at index `place` in a round of Classic with the cards `dealt`, starting from
/// the seat `leader`.
pub(super) fn turned_up(dealt: &[Vec<Card>], place: usize, leader: usize) -> Vec<Play> {
    let seats = (leader..dealt.len()).chain(0..leader);
    seats.filter_map(|seat| Some(Play::new(seat, *dealt[seat].get(place)?))).collect()
}

/// Whether the line of `hand` uses the transcript's format. Lines in other formats are not checked.
pub(super) fn is_readable(hand: &Hand, names: &Names) -> bool {
    let text = key(hand.text);
    let is_whole = |leader| read(&text, names, leader).is_some();
    // One play in that format is enough. Otherwise a line with a wrong name would go unchecked.
    let is_play = |piece: &str| {
        let piece = key(piece);
        let mut rests = names.keys.iter().filter_map(|name| piece.strip_prefix(name.as_str()));
        rests.any(|rest| card(rest).is_some())
    };
    text.ends_with("wins")
        && ((0..names.keys.len()).any(is_whole) || hand.text.split([',', '.']).any(is_play))
}

/// Checks the `lines` of a round's hands against the cards `dealt`, and returns the hands.
///
/// Where cards are `chosen`, as in Tactics, a seat may play any that it still holds.
pub(super) fn check(
    lines: &[&Hand],
    names: &Names,
    dealt: &[Vec<Card>],
    chosen: bool,
    tested: &mut Rules,
) -> Result<Vec<Vec<Play>>, Fault> {
    let mut held = dealt.to_vec();
    let (mut hands, mut leaders) = (Vec::new(), 0..dealt.len());
    for (place, hand) in lines.iter().enumerate() {
        let due = place as i64 + 1;
        if hand.number != due || held[0].is_empty() {
            let expected = if held[0].is_empty() { String::new() } else { format!("Hand {due}") };
            return Err(Fault::new(
                hand.line,
                Rule::HandOrder,
                &expected,
                &format!("Hand {}", hand.number),
            ));
        }
        let may_play = |play: &Play| match &held[play.seat()] {
            cards if chosen => cards.contains(&play.card()),
            cards => cards.first() == Some(&play.card()),
        };
        let text = key(hand.text);
        let mut readings = leaders.clone().filter_map(|leader| read(&text, names, leader));
        let reading = readings.find(|(plays, _)| plays.iter().all(may_play));
        let Some((winner, (plays, rest))) =
            reading.and_then(|reading| Some((who_wins(&reading.0)?, reading)))
        else {
            let named = leaders.clone().filter(|&seat| text.starts_with(&names.keys[seat]));
            let leader = named.max_by_key(|&seat| names.keys[seat].len()).unwrap_or(leaders.start);
            let show = |play: Play| format!("{} {}", names.shown[play.seat()], play.card());
            let expected = listed(&mut turned_up(&held, 0, leader).into_iter().map(show));
            return Err(Fault::new(hand.line, Rule::HandOrder, &expected, hand.text.trim()));
        };
        if rest.strip_suffix("wins") != Some(&names.keys[winner.seat()]) {
            let is_named =
                |play: &&Play| rest.strip_suffix("wins") == Some(&names.keys[play.seat()]);
            let is_level = plays
                .iter()
                .find(is_named)
                .is_some_and(|named| named.card().rank() == winner.card().rank());
            let rule = if is_level { Rule::SuitOrder } else { Rule::HighestCard };
            let expected = format!("{} wins", names.shown[winner.seat()]);
            let found = hand.text.rsplit_once(". ").map_or(hand.text, |(_, found)| found);
            let fault = Fault::new(hand.line, rule, &expected, found.trim());
            return Err(fault.with_facts(&format!("The highest card is {}", winner.card())));
        }
        for play in &plays {
            held[play.seat()].retain(|&card| card != play.card());
        }
        leaders = winner.seat()..winner.seat() + 1;
        hands.push(plays);
        tested.add_if(place > 0, Rule::HandOrder);
    }
    Ok(hands)
}

/// Parses a name and a card for each seat, starting from `leader`. Returns the plays and the
/// remaining text. `text` must have been normalised by [`key`].
fn read<'a>(mut text: &'a str, names: &Names, leader: usize) -> Option<(Vec<Play>, &'a str)> {
    let mut plays = Vec::new();
    for seat in (leader..names.keys.len()).chain(0..leader) {
        text = text.strip_prefix(names.keys[seat].as_str())?;
        let (name, rest) = text.split_at_checked(if text.starts_with("10") { 3 } else { 2 })?;
        plays.push(Play::new(seat, card(name)?));
        text = rest;
    }
    Some((plays, text))
}

fn card(text: &str) -> Option<Card> {
    Notation::RankFirst.card(text).map(|(card, _)| card)
}
