//! Finds the phrases of a Cube Caesar transcript anywhere in an output.

use crate::engine::referee::phrase::{self, is_wordy, take_number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PhraseKind {
    Word,
    Round,
    Rolling,
    Roll,
    Letters,
    Lost,
    Cipher,
}

const PHRASES: [&str; 8] = [
    "the randomly generated word is",
    "round # starting now",
    "is rolling the dice now",
    "rolled a #",
    "rolled an #",
    "'s word is",
    "has lost the game",
    "their encrypted word is",
];
const KINDS: [PhraseKind; 8] = [
    PhraseKind::Word,
    PhraseKind::Round,
    PhraseKind::Rolling,
    PhraseKind::Roll,
    PhraseKind::Roll,
    PhraseKind::Letters,
    PhraseKind::Lost,
    PhraseKind::Cipher,
];

/// One occurrence of a phrase in the output, with the text around it.
#[derive(Clone, Copy)]
pub(super) struct Mark<'a> {
    pub kind: PhraseKind,
    pub line: usize,
    pub text: &'a str,
    /// The word before the phrase, where a name would be.
    pub subject: &'a str,
    pub number: i64,
    /// The rest of the line, up to the next phrase.
    pub after: &'a str,
    /// The next line if `after` is empty, otherwise an empty string.
    pub below: &'a str,
    /// Whether `after` ends in the name that the next phrase is about.
    pub runs_on: bool,
    /// Whether this is the output's last line and has no newline, so it may be truncated.
    pub is_cut: bool,
}

pub(super) fn read<'a>(lines: &[&'a str]) -> Vec<Mark<'a>> {
    let mut marks = Vec::new();
    for (index, &text) in lines.iter().enumerate() {
        let mut next = phrase::find(text, &PHRASES);
        while let Some(found) = next {
            next = phrase::find(found.after, &PHRASES);
            let kind = KINDS[found.phrase];
            let mut after = unframed(found.before, next.map_or(found.after, |next| next.before));
            if kind == PhraseKind::Roll && names_another_die(after) {
                continue;
            }
            let leads_on = next.is_none() && matches!(after.trim(), "" | ":");
            let below = lines.get(index + 1).copied().filter(|_| leads_on);
            if matches!(kind, PhraseKind::Word | PhraseKind::Cipher) {
                after = below.unwrap_or(after);
            }
            marks.push(Mark {
                kind,
                line: index + 1,
                text,
                subject: last_word(found.before),
                number: found.number,
                after,
                below: below.unwrap_or_default(),
                runs_on: next.is_some_and(|next| {
                    !matches!(
                        KINDS[next.phrase],
                        PhraseKind::Word | PhraseKind::Round | PhraseKind::Cipher
                    )
                }),
                is_cut: index + 1 == lines.len(),
            });
        }
    }
    marks
}

/// Removes a decorative border from the end of `after`. A symbol counts as a border if it also
/// occurs `before` the phrase, or if it is repeated after a space.
fn unframed<'a>(before: &str, after: &'a str) -> &'a str {
    let Some(sign) = after.chars().next_back().filter(|&last| !is_wordy(last)) else {
        return after;
    };
    let rest = after.trim_end_matches(sign);
    let is_flourish = rest.ends_with(' ') && after.len() - rest.len() > sign.len_utf8();
    if is_flourish || before.chars().any(|open| open == sign) { rest } else { after }
}

/// Whether a second number follows, as in "rolled a 2 and a 3". Such a line gives faces, not a sum.
fn names_another_die(after: &str) -> bool {
    let joined = |joint| after.trim_start().strip_prefix(joint).map(str::trim_start);
    let mut rests = ["and a", "and", "+", ",", "&"].into_iter().filter_map(joined);
    rests.any(|rest| take_number(rest).is_some())
}

fn last_word(text: &str) -> &str {
    let text = phrase::bare(text);
    &text[text.trim_end_matches(is_wordy).len()..]
}
