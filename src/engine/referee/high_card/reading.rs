//! Turns the lines of one game into its facts.

use super::cards::List;
use super::facts::{Game, Holder, Seat, Seating, Table};
use super::games::Printed;
use super::marks::DECK_SIZE;
use super::names::Names;
use super::{hand_lines, numbers, statements};
use crate::engine::high_card::{Players, distribute};
use crate::engine::referee::entries::Entries;
use crate::engine::referee::tokens::{key, tokens};

/// Reads the game that was `printed`. `lines` are those of the whole output.
pub(super) fn game<'a>(printed: &'a Printed<'a>, lines: &[&str], entries: Entries) -> Game<'a> {
    Game {
        entries,
        new_decks: &printed.created,
        decks: &printed.decks,
        headings: &printed.headings,
        unread: printed.unread,
        is_tactics: printed.is_tactics(),
        table: table(printed, lines),
        undealt: printed.undealt,
    }
}

fn table<'a>(printed: &'a Printed<'a>, lines: &[&str]) -> Option<Table<'a>> {
    let first = *printed.deals.first()?;
    let players = players(first, printed.decks.first().copied())?;
    let names = Names::new(&first[..players.get().min(first.len())]);
    let seat = |(index, cards)| Seat { cards, holder: holder(cards, index, first, &names) };
    // With one card each, a deal that ends the output may have lost seats unnoticed.
    let goes_on = printed.texts.iter().any(|text| text.line < lines.len());
    let listed = printed.players.filter(|_| goes_on);
    let hands = hand_lines::by_round(&printed.hands, &names, printed.deals.len());
    Some(Table {
        players,
        seating: listed.and_then(|(line, text)| seating(&names, line, text, &lines[line..])),
        deals: printed.deals.iter().map(|it| it.iter().enumerate().map(seat).collect()).collect(),
        has_unread_hands: hands.is_none() && !printed.hands.is_empty(),
        hands: hands.unwrap_or_default(),
        numbers: numbers::read(&printed.texts, &names, lines.len()),
        statements: statements::read(&printed.texts, &names),
        last_line: lines.len(),
        names: names.shown,
    })
}

/// The number of players that `deck` was dealt to, as these `seats` show.
///
/// Counting them is not enough: one may be missing, or an extra one may list the unused cards.
fn players(seats: &[List], deck: Option<&List>) -> Option<Players> {
    let deck = deck.map(List::cards).filter(|cards| cards.len() == DECK_SIZE);
    let counts = [seats.len(), seats.len() - 1].into_iter().chain(seats.len()..=DECK_SIZE);
    let explains = |&players: &Players| {
        deck.as_ref().is_some_and(|it| seats[0].departs_from(&distribute(it, players)[0]).is_none())
    };
    counts.filter_map(Players::new).find(explains).or(Players::new(seats.len()))
}

/// Whose name is on the `cards` at `index` in their deal.
fn holder(cards: &List, index: usize, first_deal: &[List], names: &Names) -> Holder {
    if first_deal.get(index).is_none_or(|before| key(before.label) == key(cards.label)) {
        return Holder::Same;
    }
    match names.seats_in(cards.label) {
        seats if seats.contains(&Some(index)) => Holder::Same,
        seats if seats.is_empty() => Holder::Unknown,
        _ => Holder::Another,
    }
}

/// Reads the `Players:` line, whose `text` is on `line` and may go on in the lines `below`. It says
/// nothing if it calls the players something else than the deal does.
fn seating<'a>(names: &Names, line: usize, text: &'a str, below: &[&str]) -> Option<Seating<'a>> {
    let (seats, words) = (names.keys.len(), tokens(text));
    let all = names.keys.concat();
    // "and" or "(you)" may be among the names.
    let lists_all =
        |text: &str| key(text) == all || names.seats_in(text).into_iter().eq((0..seats).map(Some));
    let named: usize = names.mentions(text, &words).iter().map(|it| it.words.len()).sum();
    if !lists_all(text) && named < words.len() && !all.starts_with(&key(text)) {
        return None;
    }
    let mut whole = String::new();
    let below = below.iter().take(2 * seats).take_while(|next| !next.contains(':'));
    let agrees = [text].into_iter().chain(below.copied()).any(|part| {
        whole.extend([part, " "]);
        lists_all(&whole)
    });
    Some(Seating { line, quote: text.trim(), agrees })
}
