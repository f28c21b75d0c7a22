//! What was typed at a program's prompts, as the caller gives it or as the output shows it.

use super::tokens::{Token, has, is_at, key, tokens};
use crate::engine::caesar::{Seed, Sides, valid_seed, validate_sides};
use crate::engine::high_card::{Players, Rounds};

/// The signs that end a prompt.
const PROMPT_ENDS: [char; 3] = [':', '?', '>'];
/// A longer text after a prompt is the program's next words, and no answer. This fits a refused
/// seed of forty digits.
const LONGEST_ANSWER: usize = 48;
/// Words that make what follows part of a prompt, not an answer to it.
const HINTS: &[&str] = &["example", "ex", "g", "eg", "like", "form*", "such", "max*", "default"];
/// Words with which a program refuses an answer and asks again.
const REFUSALS: &[&str] =
    &["again", "retry", "re", "invalid", "valid", "must", "between", "error", "wrong", "only"];
/// Words of the prompts whose answers are not judged.
const OTHER_PROMPTS: &[&str] = &["name", "choice", "choose", "option", "menu", "country", "word"];
/// With one of these, a number of players may leave some of them out.
const SOME_PLAYERS: &[&str] = &[
    "computer*",
    "opponent*",
    "other",
    "cpu*",
    "bot*",
    "ai",
    "against",
    "human*",
    "exclud*",
    "besides",
    "not",
];
const PLAYERS: &[&str] = &["players", "people", "participants"];
/// With one of these, a prompt that speaks of players or rounds asks for their number.
const ASKS_FOR_COUNT: &[&str] = &["number", "num", "no", "enter", "input", "amount", "count"];
/// What is counted takes up to this many words, as in "total players". Later ones only describe it,
/// as in "cards for the players".
const LONGEST_NOUN: usize = 2;
/// A prompt that gives this limit asks for the seed, even if it only says "a number".
const LARGEST_SEED: &str = "9999";

/// What was typed at a program's prompts. Whatever is `None` is taken from the output, if it shows
/// the answer. Each game ignores the other's entries.
///
/// ```
/// use parlour::engine::referee::Entries;
///
/// let mut entries = Entries::default();
/// entries.rounds = Some("3".parse()?);
/// # Ok::<(), parlour::engine::EntryError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entries {
    /// Cube Caesar's seed. If the output has several games, it is the first one's.
    pub seed: Option<Seed>,
    /// Cube Caesar's dice.
    pub dice: Option<Sides>,
    /// The number of players in the first game of High Card.
    pub players: Option<Players>,
    /// The number of rounds in the first game of High Card.
    pub rounds: Option<Rounds>,
}

impl Entries {
    /// These entries, with the missing ones taken from the `opening` lines of a game.
    pub(super) fn or_shown_in(self, opening: &[&str]) -> Self {
        let answers = answers(opening);
        let last_first =
            |field| answers.iter().rev().filter(move |it| it.0 == field).map(|it| it.1);
        Self {
            seed: self.seed.or_else(|| last_first(Asked::Seed).find_map(|it| valid_seed(it).ok())),
            dice: self.dice.or_else(|| opening.iter().rev().find_map(|line| typed_dice(line))?),
            players: self
                .players
                .or_else(|| last_first(Asked::Players).find_map(|it| it.parse().ok())),
            rounds: self
                .rounds
                .or_else(|| last_first(Asked::Rounds).find_map(|it| it.parse().ok())),
        }
    }
}

/// What a prompt asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked {
    Seed,
    Players,
    Rounds,
    Other,
}

impl Asked {
    /// What `prompt` asks for, if it says. Its first sentences may be about the answer before.
    fn by(prompt: &str) -> Option<Self> {
        let sentences = prompt.split('!').flat_map(|it| it.split(". "));
        let latest = sentences.filter_map(|it| Self::entry_in(&tokens(it))).last();
        let words = tokens(prompt);
        let is_other = has(&words, OTHER_PROMPTS) || counted(&words).is_some();
        latest
            .or_else(|| Self::entry_in(&words))
            .or(has(&words, &[LARGEST_SEED]).then_some(Self::Seed))
            .or(is_other.then_some(Self::Other))
    }

    /// The judged entry that `words` ask for, if any.
    fn entry_in(words: &[Token]) -> Option<Self> {
        if has(words, &["seed"]) {
            return Some(Self::Seed);
        }
        let counted = counted(words);
        let is_count = counted.is_some()
            || words.iter().filter(|word| !word.is(&["#", "to", "play"])).count() == 1
            || has(words, ASKS_FOR_COUNT);
        // "Player 1" and "Round 1" are no counts.
        let may_be_singular = counted.is_some() || has(words, &["count"]);
        let is_noun = |word: &Token, plurals, singular| {
            is_count && (word.is(plurals) || may_be_singular && word.is(&[singular]))
        };
        let is_everyone =
            !has(words, SOME_PLAYERS) || has(words, &["includ*"]) && !has(words, &["not"]);
        counted.unwrap_or(words).iter().find_map(|word| match word {
            _ if is_noun(word, PLAYERS, "player") && is_everyone => Some(Self::Players),
            _ if is_noun(word, &["rounds"], "round") => Some(Self::Rounds),
            _ => None,
        })
    }
}

/// The words for what is counted, after "how many" or "number of".
fn counted<'a>(words: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let opens = |at: &usize| {
        words[*at].is(&["many"])
            || words[*at].is(&["of"])
                && is_at(words, at.wrapping_sub(1), &["number", "num", "no", "amount"])
    };
    let rest = &words[(0..words.len()).find(opens)? + 1..];
    Some(&rest[..rest.len().min(LONGEST_NOUN)])
}

/// Each answer that `lines` show, refused or not, with what it answers. A prompt that does not say
/// what it wants asks for the same as the one before, if that was refused.
fn answers<'a>(lines: &[&'a str]) -> Vec<(Asked, &'a str)> {
    let (mut answers, mut asked) = (Vec::new(), Asked::Other);
    let (mut is_refused, mut is_waiting) = (false, false);
    for line in lines.iter().filter(|line| !line.is_empty()) {
        let (prompt, answer) = line.rsplit_once(PROMPT_ENDS).unwrap_or(("", line));
        let (answer, has_prompt) = (answer.trim(), answer.len() < line.len());
        // Without an echo, several prompts share a line, and only the last can have this answer.
        let last_prompt = prompt.rsplit(PROMPT_ENDS).find(|it| !key(it).is_empty()).unwrap_or("");
        let is_answer =
            answer.len() <= LONGEST_ANSWER && answer.starts_with(|it: char| it.is_ascii_digit());
        let said = Asked::by(if has_prompt || is_answer { last_prompt } else { line });
        asked = said.unwrap_or(asked);
        is_refused |= has(&tokens(line), REFUSALS);
        let is_asked = said.is_some() || is_refused || is_waiting && key(prompt).is_empty();
        // A row of the scoreboard may end in "Rounds: 3".
        let is_row = has(&tokens(prompt), &["score", "points"]);
        if is_answer && is_asked && !is_example(last_prompt) && !is_row {
            answers.push((asked, answer));
            // Some programs ask again with no word of why.
            is_refused = asked == Asked::Seed && valid_seed(answer).is_err();
        }
        is_waiting = is_asked && !is_answer && (answer.is_empty() || !has_prompt);
    }
    answers
}

/// Whether what follows `prompt` is an example. A hint in brackets is over before the answer.
fn is_example(prompt: &str) -> bool {
    has(&tokens(prompt.rsplit([')', ']']).next().unwrap_or_default()), HINTS)
}

/// The dice that were typed on `line`, if it ends with an answer of that form, and if they are allowed.
fn typed_dice(line: &str) -> Option<Option<Sides>> {
    let (prompt, answer) = line.rsplit_once(PROMPT_ENDS).unwrap_or(("", line));
    let is_dice = answer.len() <= " 3 × 3".len()
        && answer.contains(['x', 'X', '×'])
        && matches!(key(answer).as_bytes(), [b'0'..=b'9', .., b'0'..=b'9']);
    (is_dice && !is_example(prompt)).then(|| validate_sides(answer).ok())
}
