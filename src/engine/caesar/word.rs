use super::CRand;

/// The length of the word. A side that collects this many letters loses.
pub const WORD_LENGTH: usize = 5;
/// The number of letters in the alphabet. The cipher wraps around after this many.
pub const ALPHABET: u32 = 26;

/// Draws the word from the next five outputs of `generator`.
pub fn generate_word(generator: &mut CRand) -> String {
    (0..WORD_LENGTH).map(|_| letter(generator.rand())).collect()
}

/// Returns `word` with each letter from a to z moved forward by `shift`, wrapping from z to a.
/// Other characters are unchanged.
///
/// ```
/// assert_eq!(parlour::engine::caesar::cipher("rlpal", 46), "lfjuf");
/// ```
pub fn cipher(word: &str, shift: u32) -> String {
    let shifted = |plain: char| match plain {
        'a'..='z' => letter(u32::from(plain) - u32::from('a') + shift % ALPHABET),
        _ => plain,
    };
    word.chars().map(shifted).collect()
}

fn letter(number: u32) -> char {
    char::from(b'a' + (number % ALPHABET) as u8)
}
