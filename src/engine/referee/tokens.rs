//! The words and numbers of a cleaned line.

/// A run of letters or of digits.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// Where it starts in the text that it came from, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Its value if it is a number, saturating on overflow.
    pub(super) fn number(self) -> Option<i64> {
        let (sign, digits) = self.text.strip_prefix('-').map_or((1, self.text), |rest| (-1, rest));
        let grow = |number: i64, digit: u8| {
            number.saturating_mul(10).saturating_add((digit - b'0').into())
        };
        digits.as_bytes().first()?.is_ascii_digit().then(|| sign * digits.bytes().fold(0, grow))
    }

    /// Whether it is one of `words`, in any letter case. `#` stands for a number, and a final `*` for
    /// any ending.
    pub(super) fn is(self, words: &[&str]) -> bool {
        words.iter().any(|word| match word.strip_suffix('*') {
            Some(stem) => {
                self.text.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem))
            }
            None if *word == "#" => self.number().is_some(),
            None => self.text.eq_ignore_ascii_case(word),
        })
    }
}

/// The tokens of `text`, without the s of a possessive.
pub(super) fn each_token(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let mut start = end + text[end..].find(is_wordy)?;
            let is_number = text.as_bytes()[start].is_ascii_digit();
            let is_past = |it: char| !is_wordy(it) || it.is_ascii_digit() != is_number;
            end = text[start..].find(is_past).map_or(text.len(), |length| start + length);
            let before = &text[..start];
            let is_apart = |it: &str| it.ends_with([' ', '[', '(', ':', '=', ',']);
            if is_number && before.strip_suffix('-').is_some_and(is_apart) {
                start -= 1;
            }
            let is_possessive = matches!(&text[start..end], "s" | "S")
                && before.strip_suffix('\'').is_some_and(|it| !is_apart(it));
            if !is_possessive {
                return Some(Token { text: &text[start..end], start });
            }
        }
    })
}

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    each_token(text).collect()
}

/// Whether the token at `index` is one of `words`; see [`Token::is`].
pub(super) fn is_at(tokens: &[Token], index: usize, words: &[&str]) -> bool {
    tokens.get(index).is_some_and(|token| token.is(words))
}

/// Whether any of `tokens` is one of `words`.
pub(super) fn has(tokens: &[Token], words: &[&str]) -> bool {
    tokens.iter().any(|token| token.is(words))
}

/// Whether `tokens` start with the words of `phrase`.
pub(super) fn starts_with(tokens: &[Token], phrase: &[&str]) -> bool {
    phrase.iter().enumerate().all(|(index, word)| is_at(tokens, index, &[word]))
}

/// Where the first `phrase` among `tokens` ends, in bytes.
pub(super) fn phrase_end(tokens: &[Token], phrase: &[&str]) -> Option<usize> {
    let found = tokens.windows(phrase.len()).find(|window| starts_with(window, phrase))?;
    found.last().map(|last| last.end())
}

/// Whether `character` can be part of a word, as opposed to punctuation, box drawing or emoji.
///
/// Checking Unicode blocks is accurate enough, and keeps the Unicode tables out of the wasm.
pub(super) fn is_wordy(character: char) -> bool {
    match character {
        '\0'..='¿' => character.is_ascii_alphanumeric(),
        '\u{2102}'..='\u{214f}' => true,
        '×' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' => false,
        '\u{fe00}'..='\u{fe0f}' | '\u{1f000}'..='\u{1faff}' => false,
        _ => true,
    }
}

/// `text` without the decoration around it.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches(|edge| !is_wordy(edge))
}

/// Returns only the letters and digits of `text`, in lower case, for comparing text loosely.
pub(super) fn key(text: &str) -> String {
    let wordy = text.chars().filter(|&character| is_wordy(character));
    wordy.map(|character| character.to_ascii_lowercase()).collect()
}
