//! Splits the phrases found in an output into games.

use super::letters::{is_word, whole_word};
use super::marks::{Mark, PhraseKind};

/// The phrases that the program printed for one game.
pub(super) struct Printed<'a> {
    /// The line that gives the word.
    pub word: Option<&'a Mark<'a>>,
    /// The line on which the game before it ended, or 0.
    pub after_line: usize,
    /// The phrases from the first round on.
    pub play: &'a [Mark<'a>],
}

pub(super) fn split<'a>(marks: &'a [Mark<'a>]) -> Vec<Printed<'a>> {
    let mut games = Vec::new();
    let (mut word, mut spelt, mut after_line) = (None, String::new(), 0);
    let (mut start, mut rolled, mut ended) = (0, false, false);
    for (index, mark) in marks.iter().enumerate() {
        let is_first_round = |mark: &Mark| mark.kind == PhraseKind::Round && mark.number == 1;
        let new_word = (mark.kind == PhraseKind::Word).then(|| whole_word(mark.after));
        let starts_game = match &new_word {
            // Some programs repeat the word, each round or at the end.
            Some(new) if rolled && *new == spelt => {
                marks.get(index + 1).is_some_and(is_first_round)
            }
            // Text in an introductory banner must not replace a word that was already found.
            Some(new) => is_word(new) || !is_word(&spelt) || ended && mark.after.starts_with(':'),
            None => ended && is_first_round(mark),
        };
        if starts_game {
            let play = without_banner(&marks[start..index]);
            // Rolls before any word are banner text, unless they have numbered rounds. In that case
            // they are a game whose start is missing.
            if rolled && (word.is_some() || play.iter().any(|mark| mark.kind == PhraseKind::Round))
            {
                games.push(Printed { word, after_line, play });
                after_line = play.last().map_or(0, |last| last.line);
            }
            (start, rolled, ended) = (index, false, false);
            if let Some(new) = new_word {
                (word, spelt) = (Some(mark), new);
            }
        }
        rolled |= mark.kind == PhraseKind::Roll;
        ended |= rolled && mark.kind == PhraseKind::Cipher;
    }
    let play = without_banner(&marks[start..]);
    games.push(Printed { word, after_line, play });
    games
}

/// Skips everything before the first round, because a program may explain the rules there using the
/// same phrases.
fn without_banner<'a>(marks: &'a [Mark<'a>]) -> &'a [Mark<'a>] {
    let first_round = marks.iter().position(|mark| mark.kind == PhraseKind::Round);
    let start = first_round.filter(|&start| marks[start].number <= 1);
    &marks[start.unwrap_or(0)..]
}
