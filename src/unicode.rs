//! The two Unicode facts that names need.
//!
//! The tables behind them are heavy and every browser already has them, so the site asks
//! JavaScript. Every other build uses crates. The same tests run against both.

pub(crate) use tables::{class, nfc};

/// What a character is, as far as a name cares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Letter,
    Mark,
    Other,
}

#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod tables {
    use super::Class;
    use js_sys::{JsString, RegExp};

    pub(crate) fn nfc(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub(crate) fn class(character: char) -> Class {
        let is = |pattern| RegExp::new(pattern, "u").test(character.encode_utf8(&mut [0; 4]));
        if character.is_ascii_alphabetic() || is(r"\p{L}") {
            Class::Letter
        } else if is(r"\p{M}") {
            Class::Mark
        } else {
            Class::Other
        }
    }
}

#[cfg(not(all(feature = "web", target_arch = "wasm32")))]
mod tables {
    use super::Class;
    use unicode_normalization::UnicodeNormalization;
    use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

    pub(crate) fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub(crate) fn class(character: char) -> Class {
        match character.general_category_group() {
            GeneralCategoryGroup::Letter => Class::Letter,
            GeneralCategoryGroup::Mark => Class::Mark,
            _ => Class::Other,
        }
    }
}
