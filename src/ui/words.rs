//! Numbers in plain words.

use crate::engine::coach::phrases::plural;

/// "1 round", "3 rounds".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {}", plural(number, noun))
}

/// `value` to that many decimal `places`, 1 or more. The standard float formatter would make the
/// wasm much larger.
pub fn decimal(value: f64, places: u32) -> String {
    let scale = 10_u32.pow(places);
    let units = (value.abs() * f64::from(scale) + 0.5) as u32;
    let sign = if value < 0.0 && units > 0 { "−" } else { "" };
    let fraction = (scale + units % scale).to_string();
    format!("{sign}{}.{}", units / scale, &fraction[1..])
}

/// A chance as "55.1%". Only what is certain reads 0% or 100%.
pub fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".to_owned(),
        ..0.0005 => "under 0.1%".to_owned(),
        1.0.. => "100%".to_owned(),
        0.9995.. => "over 99.9%".to_owned(),
        _ => decimal(chance * 100.0, 1) + "%",
    }
}

/// A `name` for a line with little room: its first word, cut after twelve letters.
pub fn brief(name: &str) -> String {
    let first = name.split(' ').next().unwrap_or_default();
    match first.char_indices().nth(12) {
        Some((end, _)) => format!("{}…", &first[..end]),
        None => first.to_owned(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Whether `character` is in one of Unicode's blocks for scripts written right to left.
pub fn is_right_to_left(character: char) -> bool {
    matches!(u32::from(character), 0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}
