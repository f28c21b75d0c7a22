//! Undoes layouts that separate a value from its label. Line numbers do not change.

use super::tokens::{each_token, is_wordy};

/// The usual widths of a terminal, in characters.
const TERMINAL_WIDTHS: [usize; 3] = [80, 100, 120];
/// A longer line is not the header of a table. The limit keeps a rewritten output in proportion.
const LONGEST_HEADER_CELL: usize = 24;

/// Rejoins the lines of `text` that a terminal broke at its right edge, given their `widths` as
/// printed. Empty lines take the place of those that were moved up.
pub(super) fn unwrapped(text: String, widths: &[usize]) -> String {
    let width = widths.iter().copied().max().filter(|width| TERMINAL_WIDTHS.contains(width));
    // The longest line may have such a width by chance, but then it ends in a whole word.
    let is_broken = |(line, pair): (&str, &[usize])| {
        Some(pair[0]) == width
            && (pair[1] == pair[0]
                || line.rsplit([' ', ',']).next().is_some_and(|last| last.chars().count() == 1))
    };
    let Some(width) = width.filter(|_| text.split('\n').zip(widths.windows(2)).any(is_broken))
    else {
        return text;
    };
    let (mut whole, mut moved) = (String::with_capacity(text.len()), 0);
    let mut lines = text.split_inclusive('\n').zip(widths).peekable();
    while let Some((line, &printed)) = lines.next() {
        // A list of cards may fill its line by chance, and a label then starts the next.
        let ends_list = line
            .trim_end()
            .rsplit(' ')
            .next()
            .is_some_and(|last| matches!(last.chars().count(), 2 | 3) || last.ends_with(']'));
        let starts_label =
            |next: &str| next.bytes().take(3).filter(u8::is_ascii_alphabetic).count() == 3;
        let goes_on = printed == width
            && !(ends_list && lines.peek().is_some_and(|next| starts_label(next.0)));
        match line.strip_suffix('\n').filter(|_| goes_on) {
            Some(start) => {
                whole.push_str(start);
                moved += 1;
            }
            None => whole.extend([line, &"\n".repeat(std::mem::take(&mut moved))]),
        }
    }
    whole
}

/// Puts the header of each column of a ruled table before its cells: `Ada sum: 6 | Bob sum: 4`.
pub(super) fn with_cells_labelled(text: &str) -> String {
    let cells = |line| str::trim_matches(line, ['|', '│', ' ']).split(['|', '│']).map(str::trim);
    let (mut labelled, mut header, mut previous) =
        (String::with_capacity(text.len()), Vec::new(), "");
    for (index, line) in text.split('\n').enumerate() {
        labelled.extend((index > 0).then_some('\n'));
        let is_rule = !line.contains(is_wordy) && line.contains(['-', '=', '─']);
        let is_title = |cell: &str| {
            cell.len() <= LONGEST_HEADER_CELL
                && each_token(cell).next().is_some_and(|it| !it.is(&["#"]))
        };
        if is_rule
            && header.is_empty()
            && cells(previous).nth(1).is_some()
            && cells(previous).all(is_title)
        {
            header = cells(previous).collect();
        } else if !is_rule && cells(line).count() != header.len() {
            header.clear();
        }
        if is_rule || header.is_empty() {
            labelled.push_str(line);
        } else {
            header
                .iter()
                .zip(cells(line))
                .for_each(|(title, cell)| labelled.extend([title, ": ", cell, " | "]));
        }
        previous = line;
    }
    labelled
}

/// The number of a line within `range` that has only dots, which stand for lines left out. There is
/// none if such lines are so many that they must be decoration.
pub(super) fn omission(lines: &[&str], range: std::ops::Range<usize>) -> Option<usize> {
    const MOST_OMISSIONS: usize = 3;
    let is_dots = |line: &&str| {
        let is_note = !line.contains(is_wordy)
            || each_token(line).any(|it| it.is(&["omitted", "skipped", "snip*"]));
        is_note
            && (line.contains(['…', '⋮'])
                || line.contains("..")
                || line.contains(". .")
                || *line == ".")
    };
    let dots: Vec<usize> = range.filter(|&line| lines.get(line - 1).is_some_and(is_dots)).collect();
    let runs = dots.chunk_by(|line, next| line + 1 == *next).count();
    dots.last().copied().filter(|_| runs <= MOST_OMISSIONS)
}
