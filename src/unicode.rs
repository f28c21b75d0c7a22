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

    pub(crate) fn class(character: char) -> Class {
        match character.general_category_group() {
            GeneralCategoryGroup::Letter => Class::Letter,
            GeneralCategoryGroup::Mark => Class::Mark,
            _ if character.general_category() == GeneralCategory::DecimalNumber => Class::Digit,
            _ => Class::Other,
        }
    }
}
