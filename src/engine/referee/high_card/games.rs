//! Splits an output into games, and groups each game's lines by kind.
//!
//! The n-th deck goes with the n-th deal and scores, so it does not matter how they are interleaved.

use super::cards::List;
use super::decks::is_in_order;
use super::facts::{Heading, Undealt};
use super::marks::{DECK_WORDS, Found, Mark};
use crate::engine::referee::tokens::{has, tokens};

const NEW_WORDS: &[&str] = &["creat*", "new", "orig*", "before", "unshuffled", "initial", "fresh"];
const WIN_WORDS: &[&str] = &["win*", "won", "champ*"];
const SCORE_WORDS: &[&str] = &["score*", "point*", "total*", "result*"];

pub(super) struct HandLine<'a> {
    pub line: usize,
    /// Its round, counting from 1, if it comes between that round's heading and deck. Otherwise 0.
    pub heading: usize,
    pub number: i64,
    pub text: &'a str,
}

/// A line that is neither a deck nor a deal.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub line: usize,
    pub text: &'a str,
    pub has_cards: bool,
}

/// The lines that the program printed for one game, grouped by kind.
#[derive(Default)]
pub(super) struct Printed<'a> {
    pub players: Option<(usize, &'a str)>,
    pub created: Vec<&'a List<'a>>,
    pub decks: Vec<&'a List<'a>>,
    pub deals: Vec<&'a [List<'a>]>,
    pub hands: Vec<HandLine<'a>>,
    /// Those after the first deal.
    pub texts: Vec<Text<'a>>,
    /// Each heading of a round, with the number of decks before it.
    pub headings: Vec<(Heading, usize)>,
    /// The line of a long list of cards that is not clearly a deck.
    pub unread: Option<usize>,
    pub undealt: Undealt,
}

impl Printed<'_> {
    /// Whether hands are printed before their deck, which is how Parlour writes a round of Tactics.
    pub(super) fn is_tactics(&self) -> bool {
        let first_deck = self.decks.first().map(|deck| deck.line);
        self.hands.first().is_some_and(|hand| hand.heading == 1 && Some(hand.line) < first_deck)
    }
}

/// What has been read since the last deal, which may open the next game.
#[derive(Default)]
struct Opening<'a> {
    game: Printed<'a>,
    /// The latest headings, of which several may be printed together.
    headings: Vec<Heading>,
    has_winner: bool,
    has_totals_or_prompt: bool,
}

/// Splits `marks` into games. The result always has at least one.
pub(super) fn split<'a>(marks: &'a [Mark<'a>]) -> Vec<Printed<'a>> {
    let (mut games, mut game, mut opening) = (Vec::new(), Printed::default(), Opening::default());
    for (index, &Mark { line, ref found }) in marks.iter().enumerate() {
        match *found {
            Found::Players(text) => opening.game.players = Some((line, text)),
            Found::Round(number, is_phrased) => {
                let is_stacked = |last: &Heading| {
                    last.line + 1 == line && last.number.checked_add(1) == Some(number)
                };
                if !opening.headings.last().is_some_and(is_stacked) {
                    opening.headings.clear();
                }
                opening.headings.push(Heading { line, number, is_phrased });
            }
            Found::Hand(number, ref text) => {
                let heading = if opening.headings.is_empty() { 0 } else { game.decks.len() + 1 };
                game.undealt.has_cards = true;
                game.hands.push(HandLine { line, heading, number, text });
            }
            Found::Text(text, has_cards) if !game.deals.is_empty() => {
                let words = tokens(text);
                opening.has_winner |= has(&words, WIN_WORDS) && !has_cards;
                opening.has_totals_or_prompt |=
                    has(&words, &["final*", "overall", "players", "again"])
                        && !has(&words, &["each"]);
                game.texts.push(Text { line, text, has_cards });
            }
            Found::Text(text, has_cards) if !game.decks.is_empty() => {
                let (words, undealt) = (tokens(text), &mut game.undealt);
                undealt.has_cards |= has_cards;
                undealt.has_winner |= undealt.has_scores && has(&words, WIN_WORDS);
                undealt.has_scores |= has(&words, SCORE_WORDS);
            }
            Found::Text(..) => {}
            Found::Deal(ref seats) => {
                // Some programs show the same cards a second time.
                let is_repeat = game.deals.len() >= game.decks.len()
                    && game.deals.last().is_some_and(|last| last[0].cards() == seats[0].cards());
                game.deals.extend((!is_repeat).then_some(&seats[..]));
                game.created.append(&mut opening.game.created);
                opening = Opening::default();
            }
            Found::Deck(ref list) => match role(list, &marks[index + 1..], &game) {
                Role::New => opening.game.created.push(list),
                Role::Repeated => {}
                Role::Unclear => game.unread = game.unread.or(Some(list.items[0].line)),
                Role::Shuffled => {
                    if opening.starts_game_after(&game) {
                        let start = opening.headings.first().map_or(line, |first| first.line);
                        let hands = game
                            .hands
                            .split_off(game.hands.partition_point(|hand| hand.line < start));
                        games.push(std::mem::replace(
                            &mut game,
                            Printed { hands, ..Printed::default() },
                        ));
                    }
                    // In other words than the transcript's, "round 2" is a heading only if round 1 had one.
                    let (before, is_headed) =
                        (game.decks.len(), game.decks.is_empty() || !game.headings.is_empty());
                    let headings = opening
                        .headings
                        .iter()
                        .filter(|it| it.is_phrased || is_headed)
                        .zip(before..);
                    game.headings.extend(headings.map(|(&heading, before)| (heading, before)));
                    game.players = game.players.or(opening.game.players);
                    game.created.append(&mut opening.game.created);
                    game.decks.push(list);
                    opening = Opening::default();
                }
            },
        }
    }
    game.created.append(&mut opening.game.created);
    games.push(game);
    games
}

impl Opening<'_> {
    fn starts_game_after(&self, game: &Printed) -> bool {
        let numbers = game.headings.first().zip(game.headings.last()).zip(self.headings.first());
        let restarts = match numbers {
            Some(((first, last), next)) => {
                next.number == first.0.number
                    && (next.number < last.0.number || self.has_winner || self.has_totals_or_prompt)
            }
            None => self.has_winner && self.has_totals_or_prompt,
        };
        restarts && !game.deals.is_empty()
    }
}

enum Role {
    New,
    Shuffled,
    /// The last round's deck, shown again before it is shuffled.
    Repeated,
    Unclear,
}

/// What `list` is, given the marks `after` it and the `game` so far. Its label is only a clue: some
/// programs call the shuffled deck a new one.
fn role(list: &List, after: &[Mark], game: &Printed) -> Role {
    let (words, cards) = (tokens(list.label), list.cards());
    let next = after
        .iter()
        .map(|mark| &mark.found)
        .find(|found| matches!(found, Found::Deck(_) | Found::Deal(_)));
    let is_called_new = has(&words, NEW_WORDS) && !has(&words, &["shuffled", "after"]);
    let is_called_shuffled = !is_called_new && has(&words, &["shuf*"]);
    let has_no_deal = game.decks.len() > game.deals.len();
    match next {
        Some(Found::Deck(_))
            if !has_no_deal && game.decks.last().is_some_and(|last| last.cards() == cards) =>
        {
            Role::Repeated
        }
        Some(Found::Deal(seats))
            if is_in_order(&cards)
                && !is_called_shuffled
                && seats[0].items[0].card != list.items[0].card =>
        {
            Role::New
        }
        Some(Found::Deck(_)) if is_called_new => Role::New,
        Some(Found::Deck(_)) | None if is_in_order(&cards) && !is_called_shuffled => Role::New,
        // A deal with a column for each player would look like a second deck.
        _ if has_no_deal && !has(&words, DECK_WORDS) && !has(&words, &["round"]) => Role::Unclear,
        _ => Role::Shuffled,
    }
}
