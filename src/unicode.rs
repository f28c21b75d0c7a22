//! Unicode normalisation and character classes, for validating names and numbers.
//!
//! The Unicode tables are large and every browser already has them, so the site calls JavaScript.
//! Other builds use crates. The same tests run against both.

pub(crate) use tables::{class, nfc};

/// The Unicode categories that input validation distinguishes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Letter,
    Mark,
    /// A decimal digit of any script.
    Digit,
    Other,
}

/// The value of `character` as a decimal digit of any script.
pub(crate) fn digit(character: char) -> Option<u32> {
    if character.is_ascii() {
        return character.to_digit(10);
    }
    // Unicode encodes each script's digits consecutively from 0 to 9, so the value follows from the
    // number of digits just before this one.
    let falling = ('\0'..=character).rev();
    let run = falling.take_while(|&it| class(it) == Class::Digit).count();
    Some(run.checked_sub(1)? as u32 % 10)
}

/// Whether `character` is a control character, or a line separator or direction override that could
/// rearrange the text around a name.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `character` is invisible, and only says in which direction text runs.
pub(crate) fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` in a form that is equal for two names that differ only in letter case or spacing.
pub(crate) fn folded(text: &str) -> String {
    // Going through capitals makes ß equal to ss. Turkish İ comes back as an i with a second dot.
    let small = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => tables::through_capitals(&nfc(text)).replace("i\u{307}", "i"),
    };
    small.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `character` is zero-width, like the joiners and direction marks that some scripts need
/// inside a name.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod tables {
    use super::Class;
    use js_sys::{JsString, RegExp};

    pub(crate) fn nfc(text: &str) -> String {
        match text.is_ascii() {
            true => text.to_owned(),
            false => JsString::from(text).normalize("NFC").into(),
        }
    }

    pub(super) fn through_capitals(text: &str) -> String {
        JsString::from(text).to_upper_case().to_lower_case().into()
    }

    pub(crate) fn class(character: char) -> Class {
        let is = |pattern| RegExp::new(pattern, "u").test(character.encode_utf8(&mut [0; 4]));
        if character.is_ascii_alphabetic() || is(r"\p{L}") {
            Class::Letter
        } else if is(r"\p{M}") {
            Class::Mark
        } else if is(r"\p{Nd}") {
            Class::Digit
        } else {
            Class::Other
        }
    }
}

#[cfg(not(all(feature = "web", target_arch = "wasm32")))]
mod tables {
    use super::Class;
    use unicode_normalization::UnicodeNormalization;
    use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

    pub(crate) fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub(super) fn through_capitals(text: &str) -> String {
        text.to_uppercase().to_lowercase()
    }

    pub(crate) fn class(character: char) -> Class {
        match character.general_category_group() {
            GeneralCategoryGroup::Letter => Class::Letter,
            GeneralCategoryGroup::Mark => Class::Mark,
            _ if character.general_category() == GeneralCategory::DecimalNumber => Class::Digit,
            _ => Class::Other,
        }
    }
}
