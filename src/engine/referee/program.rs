//! Checks an output of either game, and says what it is if it is none.

use super::entries::Entries;
use super::limit::TooLong;
use super::report::Report;
use super::rule::{Rule, Rules};
use super::ruling::{NoGame, Ruling};
use super::sections::{self, LONGEST_CAESAR_BYTES, LONGEST_HIGH_CARD_BYTES, SECTION_BYTES, head};
use super::tokens::is_wordy;
use super::{caesar, high_card, lines};
use crate::engine::caesar::Sides;

/// The game that a program plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// Dungeon Cube Caesar, which is judged against its seed and on its rolls.
    Caesar,
    /// High Card in Classic, which is judged on the decks that it printed.
    HighCard,
}

impl Program {
    /// Checks the `output` of this program against the rules, and against the `entries` that were
    /// typed at its prompts.
    ///
    /// # Errors
    /// [`TooLong`] if the output is over the size limit.
    pub fn check(self, output: &str, entries: Entries) -> Result<Report, TooLong> {
        TooLong::check(output.len())?;
        let (report, looped) = self.judge(output, entries);
        let start = lines::clean(head(output, SECTION_BYTES));
        let may_be_other = report.as_ref().is_none_or(|report| !report.keeps_the_rules());
        let no_game = |what| Ruling::NoGame(what);
        let ruling = match (&report, &looped) {
            (None, _) if output.len() <= SECTION_BYTES && !start.contains(is_wordy) => {
                no_game(NoGame::Empty)
            }
            _ if may_be_other && is_source_code(&start) => no_game(NoGame::SourceCode),
            _ if may_be_other && self.is_other_game(&start, report.is_some()) => {
                no_game(NoGame::OtherGame)
            }
            (None, Some(text)) => no_game(NoGame::Repeats(text.trim().to_owned())),
            (None, None) if self == Self::Caesar => caesar::without_rolls(&start),
            (None, None) => high_card::without_cards(),
            (Some(report), _) => return Ok(report.clone().looping_on(looped)),
        };
        let rules = if self == Self::Caesar { Rule::CAESAR } else { Rule::HIGH_CARD };
        Ok(Report::new(rules, ruling, Rules::default()))
    }

    fn judge(self, output: &str, entries: Entries) -> (Option<Report>, Option<String>) {
        match self {
            Self::Caesar => {
                let words = caesar::Words::default();
                sections::judge(output, LONGEST_CAESAR_BYTES, &|text, is_later| {
                    caesar::games_in(text, entries, is_later, &words)
                })
            }
            Self::HighCard => {
                sections::judge(output, LONGEST_HIGH_CARD_BYTES, &|text, is_later| {
                    high_card::games_in(text, entries, is_later)
                })
            }
        }
    }

    /// Whether `text` has two kinds of the other game's lines. Scores can be taken for rolls, but
    /// nothing else for cards, so High Card's are believed even if this program `has_game`.
    fn is_other_game(self, text: &str, has_game: bool) -> bool {
        let other = if self == Self::Caesar { Self::HighCard } else { Self::Caesar };
        (other == Self::HighCard || !has_game)
            && other.judge(text, Entries::default()).0.is_some_and(|it| it.readings().len() > 1)
    }
}

fn is_source_code(text: &str) -> bool {
    let signs = ["#include", "main(", "main (", "printf(", "return "];
    signs.iter().filter(|sign| text.contains(**sign)).count() >= 3
}

/// Checks the `output` of a Cube Caesar program that was given these `dice`. It is
/// [`Program::check`] with no other entries.
///
/// # Errors
/// [`TooLong`] if the output is over the size limit.
pub fn check_caesar(output: &str, dice: Option<Sides>) -> Result<Report, TooLong> {
    Program::Caesar.check(output, Entries { dice, ..Entries::default() })
}

/// Checks the `output` of a High Card program. It is [`Program::check`] with no entries.
///
/// # Errors
/// [`TooLong`] if the output is over the size limit.
pub fn check_high_card(output: &str) -> Result<Report, TooLong> {
    Program::HighCard.check(output, Entries::default())
}
