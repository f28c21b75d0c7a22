//! Reads what the lines after a deal say about who won a hand or the game.

use super::facts::{Claim, Statement};
use super::games::Text;
use super::names::{Mention, Names};
use crate::engine::referee::tokens::{Token, bare, has, is_at, key, phrase_end, tokens};
use std::cell::LazyCell;

const VERBS: &[&str] = &["win", "wins", "won"];
const NOUNS: &[&str] = &["win*", "champ*", "victor*", "tie", "tied", "draw", "congrat*", "highest"];
/// Words that may stand between the names of winners.
const JOINTS: &[&str] = &["#", "and", "you", "with", "point*", "pts", "score"];
/// A row of the scoreboard has a score, a number of players and a number of rounds.
const SCOREBOARD_NUMBERS: usize = 3;

pub(super) fn read<'a>(texts: &[Text<'a>], names: &Names) -> Vec<Statement<'a>> {
    let statement = |(index, &Text { line, text, has_cards }): (usize, &Text<'a>)| {
        let words = tokens(text);
        let mentions = names.mentions(text, &words);
        let in_names: usize = mentions.iter().map(|it| it.words.len() - 1).sum();
        let numbers = words.iter().filter(|word| word.is(&["#"])).count();
        let is_row = numbers >= SCOREBOARD_NUMBERS + in_names;
        Statement {
            line,
            has_cards,
            names_a_player: !mentions.is_empty(),
            is_final: has(&words, &["final*"]) && !has_cards,
            may_name_winner: !is_row && (!mentions.is_empty() || has(&words, &["winner*", "won"])),
            claim: claim(&texts[index..], names),
            hand_winner: hand_winner(text, &words, &mentions),
        }
    };
    texts.iter().enumerate().map(statement).collect()
}

/// The seat that `text` gives a hand to: the last that it `mentions` before a word for taking.
fn hand_winner(text: &str, words: &[Token], mentions: &[Mention]) -> Option<usize> {
    let verb = words.iter().rposition(|it| it.is(VERBS) || it.is(&["takes", "gets", "scores"]));
    let is_claim = verb.is_some() || has(words, &["winner", "point"]) || text.contains("+1");
    let last = mentions.iter().rfind(|it| verb.is_none_or(|verb| it.words.end <= verb));
    last.filter(|_| is_claim)?.seat
}

/// What the first of `texts` claims, if it says that someone won the game.
fn claim<'a>(texts: &[Text<'a>], names: &Names) -> Option<Claim<'a>> {
    let Text { text, has_cards, .. } = texts[0];
    let words = tokens(text);
    let phrase = [["the", "winner", "is"], ["the", "winners", "are"]]
        .iter()
        .find_map(|it| phrase_end(&words, it));
    let sentence = match phrase {
        Some(end) => &text[end..],
        None => text
            .split_inclusive(['!', ';'])
            .flat_map(|it| it.split(". "))
            .find(|it| is_about_winning(it, names))?,
    };
    let words = tokens(sentence);
    if phrase.is_none()
        && (has_cards
            || has(&words, &["round", "hand", "trick"]) && !has(&words, &["game", "final", "last"]))
    {
        return None;
    }
    let mut mentions = names.mentions(sentence, &words);
    // In "Congratulations Ada and Bob, you won", "you" is both. In "Sorry Ada, Bob wins", Ada has lost.
    let is_you = |at: usize| words[at].is(&["you", "your"]);
    if mentions.iter().any(|it| !is_you(it.words.start))
        && has(&words, &["congrat*", "sorry", "lose", "lost"])
    {
        mentions.retain(|it| {
            !is_you(it.words.start) && !is_at(&words, it.words.start.wrapping_sub(1), &["sorry"])
        });
    }
    let is_joined = |pair: &[Mention]| {
        words[pair[0].words.end..pair[1].words.start].iter().all(|it| it.is(JOINTS))
    };
    let is_plain = mentions.windows(2).all(is_joined);
    let mut claim = Claim {
        quote: bare(sentence),
        letters: key(sentence),
        seats: mentions.iter().map(|it| it.seat).collect(),
        is_plain,
    };
    // The names may be below, one on each line.
    let opens_list = claim.seats.is_empty();
    for below in texts[1..].iter().take(2 * names.keys.len()) {
        let (words, seats) = (tokens(below.text), names.seats_in(below.text));
        let is_only_names =
            names.mentions(below.text, &words).iter().map(|it| it.words.len()).sum::<usize>()
                == words.len();
        if seats.is_empty() || !(is_only_names || opens_list && !has(&words, VERBS)) {
            break;
        }
        claim.is_plain &= is_only_names || claim.seats.is_empty();
        claim.seats.extend(seats);
    }
    (phrase.is_some() || !claim.seats.is_empty()).then_some(claim)
}

/// Whether `sentence` has a word for winning that is not a count of wins, or denied.
fn is_about_winning(sentence: &str, names: &Names) -> bool {
    let words = tokens(sentence);
    let is_clue = |&index: &usize| words[index].is(NOUNS) || words[index].is(VERBS);
    let mentions = LazyCell::new(|| names.mentions(sentence, &words));
    // A player may be called Victor.
    let is_name = |index: usize| {
        mentions
            .get(mentions.partition_point(|it| it.words.end <= index))
            .is_some_and(|it| it.words.start <= index)
    };
    let Some(index) = (0..words.len()).filter(is_clue).find(|&index| !is_name(index)) else {
        return false;
    };
    let ends_name = || is_name(index - 1);
    let is_count = words[index].is(VERBS)
        && (is_at(&words, index + 1, &["#"])
            || is_at(
                &words,
                index.wrapping_sub(1),
                &["#", "hands", "rounds", "tricks", "points", "total"],
            ) && !ends_name());
    !is_count && !has(&words[..index], &["not", "t", "no"])
}
