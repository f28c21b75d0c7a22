//! Tells which players a line mentions, from the labels that their cards had in the deal.

use super::cards::List;
use crate::engine::referee::tokens::{Token, bare, key, tokens};
use std::collections::HashMap;
use std::ops::Range;

const COMPUTERS: &[&str] = &["comp*", "cpu", "bot", "ai", "com"];

/// A player's name in a line.
pub(super) struct Mention {
    /// `None` for a name like the others that nobody has, such as Computer7 among four players.
    pub seat: Option<usize>,
    /// The indices of its tokens.
    pub words: Range<usize>,
}

pub(super) struct Names<'a> {
    /// The names in seat order, as printed and normalised.
    pub shown: Vec<&'a str>,
    pub keys: Vec<String>,
    /// Each word of a label, alone and with any number after it, and the one seat that has it.
    words: HashMap<String, Option<usize>>,
}

impl<'a> Names<'a> {
    pub(super) fn new(seats: &[List<'a>]) -> Self {
        let mut words: HashMap<String, Option<usize>> = HashMap::new();
        for (seat, list) in seats.iter().enumerate() {
            let label = tokens(list.label);
            for word in (0..label.len()).flat_map(|index| spellings(list.label, &label, index)) {
                words
                    .entry(word)
                    .and_modify(|owner| *owner = owner.filter(|&it| it == seat))
                    .or_insert(Some(seat));
            }
        }
        // The only seat that is not a computer's may also be called "you".
        let is_person = |list: &&List| !tokens(list.label).iter().any(|word| word.is(COMPUTERS));
        let mut people = seats.iter().enumerate().filter(|(_, list)| is_person(list));
        if let (Some((seat, _)), None) = (people.next(), people.next()) {
            words.entry("you".into()).or_insert(Some(seat));
        }
        let mut names = Self { shown: Vec::new(), keys: Vec::new(), words };
        let is_plain = |list: &List| {
            is_person(&list)
                || key(list.label).trim_end_matches(|it: char| it.is_ascii_digit()) == "computer"
        };
        let are_plain = seats.iter().filter(|list| !is_plain(list)).count()
            <= usize::from(seats.iter().all(|it| !is_person(&it)));
        for (seat, list) in seats.iter().enumerate() {
            let label = tokens(list.label);
            let own: Vec<_> = names
                .mentions(list.label, &label)
                .into_iter()
                .filter(|it| it.seat == Some(seat))
                .collect();
            let span = own.first().zip(own.last()).filter(|_| !are_plain);
            let name = span.map(|(first, last)| {
                &list.label[label[first.words.start].start..label[last.words.end - 1].end()]
            });
            names.shown.push(name.unwrap_or(bare(list.label)));
        }
        names.keys = names.shown.iter().map(|name| key(name)).collect();
        names
    }

    /// The players that `text` mentions, in order. `words` are its tokens.
    pub(super) fn mentions(&self, text: &str, words: &[Token]) -> Vec<Mention> {
        let mut mentions: Vec<Mention> = Vec::new();
        for index in 0..words.len() {
            let spelt = spellings(text, words, index);
            let owner = |word: &String| self.words.get(word).copied().flatten();
            let found = spelt.iter().find_map(|word| {
                Some((owner(word)?, word.ends_with(|it: char| it.is_ascii_digit())))
            });
            let is_stranger = || {
                let stem = key(words[index].text);
                spelt[0] != stem
                    && !self.words.contains_key(&spelt[0])
                    && self.words.get(&(stem + "1")).is_some_and(Option::is_some)
            };
            let Some((seat, is_numbered)) = found
                .map(|(seat, it)| (Some(seat), it))
                .or_else(|| (!spelt.is_empty() && is_stranger()).then_some((None, true)))
            else {
                continue;
            };
            let end = index + 1 + usize::from(is_numbered);
            match mentions.last_mut().filter(|last| last.seat == seat && last.words.end == index) {
                Some(last) => last.words.end = end,
                None => mentions.push(Mention { seat, words: index..end }),
            }
        }
        mentions
    }

    /// The seats that `text` mentions, in order.
    pub(super) fn seats_in(&self, text: &str) -> Vec<Option<usize>> {
        self.mentions(text, &tokens(text)).into_iter().map(|mention| mention.seat).collect()
    }
}

/// The ways to look up the word at `index` among the `words` of `text`: with the number that follows
/// it, as it is, and without a possessive s that lacks its apostrophe.
fn spellings(text: &str, words: &[Token], index: usize) -> Vec<String> {
    let word = words[index];
    if word.is(&["#"]) || word.is(&["s"]) {
        return Vec::new();
    }
    let plain = if word.is(&["your"]) { "you".to_owned() } else { key(word.text) };
    let is_attached = |next: &&Token| {
        next.is(&["#"]) && text[word.end()..next.start].chars().all(|it| " #-_".contains(it))
    };
    let numbered = words
        .get(index + 1)
        .filter(is_attached)
        .map(|number| format!("{plain}{}", key(number.text)));
    let owner = plain
        .strip_suffix('s')
        .filter(|name| name.len() > 2 && !name.ends_with(['a', 'e', 'i']))
        .map(str::to_owned);
    numbered.into_iter().chain([plain]).chain(owner).collect()
}
