//! Finds the player's name, and cuts an output into clauses that are each about one side.

use crate::engine::referee::tokens::{Token, each_token, is_at, starts_with, tokens};
use std::collections::{HashMap, HashSet};

pub(super) const OPPONENTS: &[&str] = &["bob", "bobs", "computer", "cpu", "opponent"];
const YOU: &[&str] = &["you", "your"];
/// Words that often stand where a name could.
pub(super) const NOT_NAMES: &[&str] = &[
    "#", "a", "and", "both", "dice", "die", "game", "he", "is", "it", "letter", "letters",
    "nobody", "one", "roll", "rolled", "score", "seed", "sum", "that", "the", "this", "total",
    "who", "word",
];

/// A context that a word has less often than this may be a banner or an ending, and not a round's.
const REGULAR: usize = 3;
/// A name must score this share of Bob's commonest context. It is low because "you" takes other verbs.
const LEAST_SHARE: f64 = 0.3;

/// A part of a line, from a name or a round's heading to the next.
#[derive(Clone, Copy)]
pub(super) struct Clause<'a> {
    pub line: usize,
    /// The text after that name or heading.
    pub text: &'a str,
    /// The side last named, on this line or before: 0 for the player and 1 for Bob.
    pub side: Option<usize>,
    /// Whether it directly follows that name.
    pub is_named: bool,
    /// The first word of its line, if that comes before any name, as in `Totals: Ada 9, Bob 7`.
    pub lead: &'a str,
    /// The number of the heading that it follows, and whether that could start a round.
    pub round: Option<(i64, bool)>,
}

pub(super) struct Names<'a> {
    /// The player's name and the opponent's, as printed.
    pub shown: [&'a str; 2],
    /// Every name that the player has, in lower case. Each game may have its own.
    aliases: HashSet<String>,
}

impl<'a> Names<'a> {
    /// Takes the player's name to be the word that is most often followed by what follows Bob's.
    pub(super) fn find(text: &'a str) -> Self {
        let mut rollers =
            in_context(text).filter(|(_, context)| context.1.eq_ignore_ascii_case("rolled"));
        let mut spellings: HashMap<&str, usize> = HashMap::new();
        for token in each_token(text).filter(|token| token.is(OPPONENTS)) {
            *spellings.entry(token.text).or_default() += 1;
        }
        let commonest = spellings.into_iter().max_by_key(|&(name, count)| (count, name));
        let bob =
            commonest.map(|it| it.0).or_else(|| Some(rollers.nth(1)?.0.text)).unwrap_or("Bob");
        let is_bob = |token: Token| token.is(OPPONENTS) || token.is(&[bob]);
        let lower = |(sign, next): (char, &str)| (sign, next.to_ascii_lowercase());
        let mut bobs: HashMap<(char, String), usize> = HashMap::new();
        for (_, context) in in_context(text).filter(|&(token, _)| is_bob(token)) {
            *bobs.entry(lower(context)).or_default() += 1;
        }
        let mut others: HashMap<(&str, (char, String)), usize> = HashMap::new();
        for (token, context) in
            in_context(text).filter(|&(token, _)| !is_bob(token) && !token.is(NOT_NAMES))
        {
            let context = lower(context);
            if bobs.contains_key(&context) {
                *others.entry((token.text, context)).or_default() += 1;
            }
        }
        // Each word's score, and in how many contexts it is regular. A context adds the number of times
        // that both names have it, scaled down by how far their counts differ.
        let mut scores: HashMap<&str, (f64, usize)> = HashMap::new();
        for ((word, context), count) in others {
            let (score, contexts) = scores.entry(word).or_default();
            let (fewer, more) = (count.min(bobs[&context]), count.max(bobs[&context]));
            *score += (fewer as f64).powi(2) / more as f64;
            *contexts += usize::from(count >= REGULAR);
        }
        let is_you = |word: &str| YOU.iter().any(|you| word.eq_ignore_ascii_case(you));
        let is_capital = |word: &str| !word.starts_with(|it: char| it.is_ascii_lowercase());
        let says_you = scores.iter().any(|(word, &(_, contexts))| is_you(word) && contexts > 0);
        let least = bobs.values().copied().max().unwrap_or(0) as f64 * LEAST_SHARE;
        let candidates =
            scores.iter().filter(|(word, _)| !is_you(word) && (is_capital(word) || !says_you));
        let best = candidates.clone().filter(|(_, it)| it.0 >= least || !says_you && it.1 > 1);
        let best = best.max_by_key(|&(word, it)| (it.0.to_bits(), word)).map(|(&word, _)| word);
        let aliases =
            candidates.filter(|(word, it)| is_capital(word) && it.1 > 1).map(|(&word, _)| word);
        let aliases = aliases.chain(best).map(str::to_ascii_lowercase).collect();
        Self { shown: [best.unwrap_or(if says_you { "Player" } else { bob }), bob], aliases }
    }

    /// The side that `token` names, and where the name starts. Text with no line end may be joined to it.
    fn named_by(&self, token: Token) -> Option<(usize, usize)> {
        let word = token.text.to_ascii_lowercase();
        let is_player = |word: &str| self.aliases.contains(word);
        if token.is(YOU) || is_player(&word) || word.strip_suffix('s').is_some_and(is_player) {
            return Some((0, token.start));
        } else if token.is(OPPONENTS) || token.is(&self.shown[1..]) {
            return Some((1, token.start));
        }
        let is_joined = |name: &&str| {
            name.starts_with(|it: char| it.is_ascii_uppercase()) && token.text.ends_with(name)
        };
        let side = self.shown.iter().position(is_joined)?;
        Some((side, token.end() - self.shown[side].len()))
    }

    /// The clauses of `lines`, in order.
    pub(super) fn clauses(&self, lines: &[&'a str]) -> Vec<Clause<'a>> {
        let mut clauses = Vec::new();
        let mut last =
            Clause { line: 0, text: "", side: None, is_named: false, lead: "", round: None };
        for (line, &text) in (1..).zip(lines).filter(|(_, text)| !text.is_empty()) {
            // A name that was read with its line end leaves the rest of its sentence to the next line.
            let is_named = last.is_named && last.text.is_empty();
            let (words, mut start) = (tokens(text), 0);
            let lead =
                words.first().filter(|&&first| !first.is(&["#"]) && self.named_by(first).is_none());
            last = Clause {
                line,
                text,
                is_named,
                lead: lead.map_or("", |it| it.text),
                round: None,
                ..last
            };
            for (index, &token) in words.iter().enumerate().filter(|(_, token)| !token.is(&["#"])) {
                let (next, end, from) = if is_heading(text, &words, index) {
                    let is_aside =
                        is_at(&words, index.wrapping_sub(1), &["of", "after", "for", "to", "next"])
                            || start > 0
                                && last.is_named
                                && !is_at(&words, index + 2, &["starting"]);
                    let round = words[index + 1].number().map(|number| (number, !is_aside));
                    (Clause { is_named: false, round, ..last }, token.start, words[index + 1].end())
                } else if let Some((side, end)) = self.named_by(token) {
                    // In "Sorry Bob, you lost", "you" is Bob.
                    let is_addressed = token.is(YOU)
                        && last.is_named
                        && start > 0
                        && text[start..end].trim() == ",";
                    let side = last.side.filter(|_| is_addressed).unwrap_or(side);
                    (
                        Clause { side: Some(side), is_named: true, round: None, ..last },
                        end,
                        token.end(),
                    )
                } else {
                    continue;
                };
                if end > start || start > 0 {
                    clauses.push(Clause { text: &text[start..end], ..last });
                }
                (last, start) = (next, from);
            }
            last.text = &text[start..];
            clauses.push(last);
        }
        if self.shown[0] == self.shown[1] && !take_turns(&mut clauses) {
            share_pairs(&mut clauses);
        }
        clauses
    }
}

fn is_heading(text: &str, words: &[Token], index: usize) -> bool {
    // "Your sum this round: 5" is not one.
    let has_colon =
        || index > 0 && text[words[index].end()..words[index + 1].start].contains([':', '=']);
    words[index].is(&["round", "turn"]) && is_at(words, index + 1, &["#"]) && !has_colon()
}

/// Each token of `text` with the sign and the token that follow it. Every number is `#`.
fn in_context(text: &str) -> impl Iterator<Item = (Token<'_>, (char, &str))> {
    let pairs = each_token(text).zip(each_token(text).skip(1));
    pairs.filter(|(token, next)| !(token.is(&["round", "turn"]) && next.is(&["#"]))).map(
        |(token, next)| {
            let sign = text[token.end()..next.start].chars().find(|sign| ":=>[(-|".contains(*sign));
            (token, (sign.unwrap_or(' '), if next.is(&["#"]) { "#" } else { next.text }))
        },
    )
}

/// With one name for both sides, gives each of the transcript's lines to the sides in turn. That needs
/// two rolls in a row, or else the player's lines might only have gone unrecognised. Returns whether
/// it did.
fn take_turns(clauses: &mut [Clause]) -> bool {
    const PHRASES: [&[&str]; 3] = [&["rolled"], &["word", "is"], &["is", "rolling"]];
    let kind = |clause: &Clause| {
        PHRASES.iter().position(|phrase| starts_with(&tokens(clause.text), phrase))
    };
    let kinds: Vec<usize> = clauses.iter().filter_map(kind).filter(|&kind| kind < 2).collect();
    let has_pair = kinds.windows(3).any(|run| run == [0, 0, 1]);
    if has_pair {
        let mut counts = [0; PHRASES.len()];
        for clause in clauses {
            if let Some(kind) = kind(clause) {
                (clause.side, clause.is_named) = (Some(counts[kind] % 2), true);
                counts[kind] += 1;
            }
        }
    }
    has_pair
}

/// The same in other words than the transcript's. If a wording always comes twice in a row, the first
/// of each pair is the player's.
fn share_pairs(clauses: &mut [Clause]) {
    // After a sign comes a value, so only the sign belongs to the wording.
    let wording = |text: &str| {
        let sign = text.trim_start().chars().next().filter(|&it| ":=>[(-|".contains(it));
        let word = each_token(text).next().filter(|it| sign.is_none() && !it.is(&["#"]));
        (sign, word.map(|it| it.text.to_owned()), each_token(text).any(|it| it.is(&["#"])))
    };
    let named = clauses.iter().enumerate().filter(|(_, it)| it.is_named && it.side == Some(1));
    let named: Vec<_> = named.map(|(at, it)| (at, wording(it.text))).collect();
    let mut runs: HashMap<_, Vec<_>> = HashMap::new();
    for run in named.chunk_by(|one, next| one.1 == next.1) {
        runs.entry(&run[0].1).or_default().push(run);
    }
    for runs in runs.values().filter(|runs| runs.len() >= REGULAR) {
        // The output may end in the middle of the last pair.
        if runs[..runs.len() - 1].iter().all(|run| run.len() == 2) {
            for run in runs {
                clauses[run[0].0].side = Some(0);
                let rest = clauses[run[0].0 + 1..].iter_mut().take_while(|it| !it.is_named);
                rest.for_each(|clause| clause.side = Some(0));
            }
        }
    }
}
