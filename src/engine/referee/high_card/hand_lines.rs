//! Reads the optional lines that show each hand. Only the transcript's form is read.

use super::cards::Notation;
use super::facts::Hand;
use super::games::HandLine;
use super::marks::DECK_SIZE;
use super::names::Names;
use crate::engine::high_card::{Card, Play};
use crate::engine::referee::tokens::key;
use crate::sort::sort_by_key;

/// Reads the hands of the first `rounds` rounds, unless no line is in the transcript's form. Without
/// headings, each Hand 1 starts a new round.
pub(super) fn by_round<'a>(
    lines: &[HandLine<'a>],
    names: &Names,
    rounds: usize,
) -> Option<Vec<Vec<Hand<'a>>>> {
    lines.iter().find(|line| is_readable(line, names))?;
    let mut by_round: Vec<Vec<Hand>> = (0..rounds).map(|_| Vec::new()).collect();
    let (mut round, mut previous) = (0, None::<&HandLine>);
    for line in lines {
        let is_headed = line.heading > 0 && previous.is_none_or(|it| it.heading != line.heading);
        let was_last = previous.is_none_or(|it| it.number >= (DECK_SIZE / names.keys.len()) as i64);
        if is_headed {
            round = line.heading;
        } else if was_last && (line.number == 1 || previous.is_none()) {
            round = round.saturating_add(1);
        }
        previous = Some(line);
        if let Some(hands) = by_round.get_mut(round - 1) {
            hands.push(hand(line, names));
        }
    }
    Some(by_round)
}

fn hand<'a>(line: &HandLine<'a>, names: &Names) -> Hand<'a> {
    let (text, seats) = (key(line.text), 0..names.keys.len());
    let mut leaders: Vec<usize> =
        seats.clone().filter(|&seat| text.starts_with(&names.keys[seat])).collect();
    let reading = |&leader: &usize| {
        let (plays, rest) = plays(&text, names, leader)?;
        let wins = |&seat: &usize| rest.strip_suffix("wins") == Some(&names.keys[seat]);
        Some((plays, seats.clone().filter(wins).collect()))
    };
    let readings = leaders.iter().filter_map(reading).collect();
    sort_by_key(&mut leaders, |&seat| usize::MAX - names.keys[seat].len());
    Hand { line: line.line, number: line.number, quote: line.text, leaders, readings }
}

fn is_readable(line: &HandLine, names: &Names) -> bool {
    let text = key(line.text);
    let is_whole = |leader| plays(&text, names, leader).is_some();
    // One play in that form is enough. Otherwise a line with a wrong name would go unchecked.
    let is_play = |piece: &str| {
        let piece = key(piece);
        let mut rests = names.keys.iter().filter_map(|name| piece.strip_prefix(name.as_str()));
        rests.any(|rest| card(rest).is_some())
    };
    text.ends_with("wins")
        && ((0..names.keys.len()).any(is_whole) || line.text.split([',', '.']).any(is_play))
}

/// Parses a name and a card for each seat, starting from `leader`. Returns the plays and the
/// remaining text. `text` must have been normalised by [`key`].
fn plays<'a>(mut text: &'a str, names: &Names, leader: usize) -> Option<(Vec<Play>, &'a str)> {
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
