//! Judges a long output one section at a time, so that its facts are never all in memory.

use super::lines::{self, excerpt};
use super::report::Report;
use std::ops::RangeInclusive;

/// The usual size of a section in bytes, which holds a hundred games of Cube Caesar.
pub(super) const SECTION_BYTES: usize = 1 << 18;
/// The size of a wordy High Card of 1000 rounds and 52 players.
pub(super) const LONGEST_HIGH_CARD_BYTES: usize = 1 << 23;
/// The size of a wordy Cube Caesar of 1000 rounds, which is nine times the mean with the slowest dice.
/// Reading it takes twenty times its size, so a game that never ends must not be read whole.
pub(super) const LONGEST_CAESAR_BYTES: usize = 1 << 20;
/// The longest text that is noticed when a program prints it over and over.
const LONGEST_LOOP_BYTES: usize = 4096;

/// The report on one game of a section.
pub(super) struct Judged {
    /// From the line on which the game starts to that of its last roll or deal.
    pub lines: RangeInclusive<usize>,
    pub report: Report,
    /// Whether it already has more rounds than the rules allow, so that its end is not worth reading.
    pub is_overlong: bool,
}

/// Finds and judges the games in a cleaned section. It is told whether any game came before.
pub(super) type JudgeSection<'a> = &'a dyn Fn(&str, bool) -> Vec<Judged>;

/// Returns the report on the games in `output`, if it has any, and any text that it repeats for long.
/// A section grows to hold one game, up to `longest_game` bytes.
pub(super) fn judge(
    output: &str,
    longest_game: usize,
    games_in: JudgeSection,
) -> (Option<Report>, Option<String>) {
    let (mut rest, mut lines_before, mut size) = (output, 0, SECTION_BYTES);
    let (mut all, mut looped) = (None::<Report>, None);
    while !rest.is_empty() && !all.as_ref().is_some_and(Report::is_wrong) {
        let section = head(rest, size);
        let mut games = games_in(&lines::clean(section), all.is_some());
        let (start, middle) = (|line| lines::start(section, line), head(section, size / 2).len());
        // A game that is still being played in the second half may go on in the next section.
        let open = games.last().filter(|last| start(last.lines.end() + 1) > middle);
        let done = match open.map(|last| start(*last.lines.start())) {
            _ if section.len() == rest.len() => section.len(),
            Some(restart) if games.len() > 1 && restart > 0 => {
                games.pop();
                restart
            }
            Some(_) if size < longest_game && !open.is_some_and(|it| it.is_overlong) => {
                size *= 2;
                continue;
            }
            Some(_) => section.len(),
            None => {
                let (skipped, text) = repetition(&rest[middle..], size / 2).unzip();
                looped = looped.or(text.map(|text| excerpt(&text.replace(['\r', '\n'], " "))));
                middle + skipped.unwrap_or(0)
            }
        };
        let reports = games.into_iter().map(|game| game.report.moved_down(lines_before));
        all = Report::of_all(&mut all.into_iter().chain(reports));
        lines_before += lines::count_ends(&rest[..done]);
        (rest, size) = (&rest[done..], SECTION_BYTES);
    }
    (all, looped)
}

/// The start of `text`, up to `most` bytes. It is whole lines, unless that would halve it.
pub(super) fn head(text: &str, most: usize) -> &str {
    if text.len() <= most {
        return text;
    }
    let cut = (0..=most).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let line_end = text[..cut].rfind('\n').filter(|&end| end > cut / 2);
    // A CR may be the first half of a line end.
    line_end.map_or(text[..cut].strip_suffix('\r').unwrap_or(&text[..cut]), |end| &text[..=end])
}

/// If `text` starts by repeating itself for at least `least` bytes: how many can be skipped, and what
/// is repeated.
fn repetition(text: &str, least: usize) -> Option<(usize, &str)> {
    let bytes = text.as_bytes();
    let run =
        |period: usize| bytes.iter().zip(&bytes[period..]).take_while(|(a, b)| a == b).count();
    let repeats = |&period: &usize| bytes.get(period..period + least) == bytes.get(..least);
    let period = (1..LONGEST_LOOP_BYTES).find(repeats).filter(|_| bytes.len() > least)?;
    // The text is quoted from the end of a prompt or a line, where it would have begun.
    let start = text.get(..period)?.find([':', '?', '>', '\n']).map_or(0, |end| end + 1);
    Some((head(text, run(period)).len(), text.get(start..start + period)?))
}
