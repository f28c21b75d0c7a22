//! Rows and columns as aligned plain text, for downloads.

use super::words::is_right_to_left;
use crate::unicode::{self, Class};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// `rows` in columns that line up in a fixed-width font, each as `align` says for its index.
pub fn aligned(rows: &[Vec<String>], align: fn(usize) -> Align) -> String {
    let mut widths = vec![0; rows.first().map_or(0, Vec::len)];
    for row in rows {
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = width(cell).max(*widest);
        }
    }
    let mut text = String::new();
    for row in rows {
        for (column, (cell, widest)) in row.iter().zip(&widths).enumerate() {
            let padding = " ".repeat(widest - width(cell));
            // Unicode bidi isolates keep a right-to-left name in its own column.
            let (open, close) = match cell.chars().any(is_right_to_left) {
                true => ("\u{2068}", "\u{2069}"),
                false => ("", ""),
            };
            text += &match align(column) {
                Align::Left => [open, cell, close, &padding, "  "],
                Align::Right => [&padding, open, cell, close, "  "],
            }
            .concat();
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// The display width of `text`: 0 for a combining mark, 2 for an East Asian character or an emoji.
fn width(text: &str) -> usize {
    let columns = |character: char| match u32::from(character) {
        ..0x300 => 1,
        0x200b..=0x200f | 0x2060 | 0xfeff => 0,
        _ if unicode::class(character) == Class::Mark => 0,
        0x1100..=0x115f | 0x2e80..=0xa4cf | 0xac00..=0xd7a3 | 0xf900..=0xfaff => 2,
        0xfe30..=0xfe6f | 0xff00..=0xff60 | 0x1f300..=0x1faff | 0x20000..=0x3fffd => 2,
        _ => 1,
    };
    text.chars().map(columns).sum()
}
