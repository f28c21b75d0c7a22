use super::CRand;

/// The letters in the word, and so the number that loses the game.
pub const WORD_LENGTH: usize = 5;
/// The letters in the alphabet, at which the cipher wraps.
pub const ALPHABET: u32 = 26;

/// Draws the word from the next five outputs of `generator`.
pub fn generate_word(generator: &mut CRand) -> String {
    (0..WORD_LENGTH).map(|_| letter(generator.rand())).collect()
}

/// Moves each letter a to z of `word` forward by `shift`, z wrapping to a. The rest is kept.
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
