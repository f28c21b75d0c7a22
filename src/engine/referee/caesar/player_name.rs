//! Marks a player's name that is also a word with a meaning, such as Word, Sum or bob.
//!
//! The name is the word that stands in the same places as the opponent's, as often.

use super::names::{NOT_NAMES, OPPONENTS};
use crate::engine::referee::lines::NAME_MARK;
use crate::engine::referee::tokens::{Token, each_token, key, tokens};
use std::collections::HashMap;

/// The other words that reading takes as clues.
const CLUES: &[&str] = &[
    "rol*", "thr*", "toss*", "got", "gets", "score*", "lost", "los*", "loose*", "win*", "won",
    "beat*", "victor*", "encr*", "cipher*", "cypher*", "code*", "round", "turn", "cube", "first",
    "second", "will", "none", "empty", "again",
];
/// The shortest game has this many rounds, so each side's lines come at least this often.
const FEWEST_ROUNDS: usize = 5;
/// What may come before a name in the sentence that ends a game.
const LEADS: &[&str] =
    &["", "is", "was", "congratulations", "congrats", "sorry", "winner", "loser", "over"];

/// Where a word stands: the word before it in its sentence, the sign after it, and the next word. After a sign that
/// is a value, so only whether it is a number counts.
type Place = (String, Option<char>, String);

/// `text`, with a [`NAME_MARK`] before the player's name wherever it could be taken for a clue.
pub(super) fn marked(text: &str) -> String {
    let (mut places, mut marked, mut copied) = (Vec::new(), String::new(), 0);
    let is_special = |word: Token| word.is(NOT_NAMES) || word.is(OPPONENTS) || word.is(CLUES);
    let mut counts: HashMap<Place, HashMap<&str, usize>> = HashMap::new();
    for (word, place) in each_place(text).filter(|(word, _)| !word.is(&["#"])) {
        *counts.entry(place).or_default().entry(word.text).or_default() += 1;
    }
    let is_regular = |(word, place): &(Token, Place)| {
        word.is(OPPONENTS) && counts[place][word.text] >= FEWEST_ROUNDS
    };
    let (mut first_in, mut uses) = (HashMap::new(), HashMap::<&str, usize>::new());
    // Of two spellings of Bob in one place the player's comes first, as the player rolls first.
    let second = each_place(text).filter(is_regular).find_map(|(word, place)| {
        *uses.entry(word.text).or_default() += 1;
        (*first_in.entry(place).or_insert(word.text) != word.text).then_some(word.text)
    });
    let commonest = uses.into_iter().max_by_key(|&(word, uses)| (uses, word)).map(|it| it.0);
    let Some(bob) = second.or(commonest) else { return text.to_owned() };

    let mut scores: HashMap<&str, usize> = HashMap::new();
    for (place, words) in counts.iter().filter(|(_, words)| words.contains_key(bob)) {
        places.push(place);
        let mirrors = |(word, count): &(&&str, &usize)| {
            **word != bob && **count == words[bob] && **count >= FEWEST_ROUNDS
        };
        words
            .iter()
            .filter(mirrors)
            .for_each(|(word, count)| *scores.entry(word).or_default() += count);
    }
    let token = |text| Token { text, start: 0 };
    let name =
        scores.into_iter().max_by_key(|&(word, score)| (score, !is_special(token(word)), word));
    let Some((name, _)) = name.filter(|&(word, _)| is_special(token(word))) else {
        return text.to_owned();
    };

    let mut has_begun = false;
    for (word, place) in each_place(text).filter(|(word, _)| word.text == name) {
        let is_bobs_place = places.contains(&&place);
        // Only one side is named in the ending, or in a remark on a round.
        let is_subject =
            has_begun && LEADS.contains(&&*place.0) && place.1.is_none() && place.2 != "#";
        has_begun |= is_bobs_place;
        if is_bobs_place || is_subject {
            marked.push_str(&text[copied..word.start]);
            marked.push(NAME_MARK);
            copied = word.start;
        }
    }
    marked + &text[copied..]
}

/// Each word of `text` with its place in its line.
fn each_place(text: &str) -> impl Iterator<Item = (Token<'_>, Place)> {
    let spelling = |word: Token| if word.is(&["#"]) { "#".to_owned() } else { key(word.text) };
    text.split('\n').filter(|line| each_token(line).next().is_some()).flat_map(move |line| {
        let (words, offset) = (tokens(line), line.as_ptr().addr() - text.as_ptr().addr());
        (0..words.len()).map(move |index| {
            let (word, next) = (words[index], words.get(index + 1).copied());
            let gap = &line[word.end()..next.map_or(line.len(), |next| next.start)];
            let sign = gap.chars().find(|sign| ":=>[(".contains(*sign));
            let after = next.map(spelling).filter(|next| sign.is_none() || next == "#");
            let in_sentence = |it: &Token| !line[it.end()..word.start].contains(['.', '!', '?']);
            let before = index.checked_sub(1).map(|it| words[it]).filter(in_sentence).map(spelling);
            (
                Token { start: offset + word.start, ..word },
                (before.unwrap_or_default(), sign, after.unwrap_or_default()),
            )
        })
    })
}
