use std::fmt::{self, Write};

/// The number of hex digits in a link's checksum.
pub(super) const CHECK_LENGTH: usize = 8;

/// Name and value pairs, from a URL's query or from a form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Pairs beyond this many are ignored.
    const MOST_PAIRS: usize = 100;

    /// Reads `a=1&b=2`, also with `&amp;` or a second `?` between. A bad escape stays as it was.
    pub fn parse(text: &str) -> Self {
        let mut query = Self::default();
        for pair in text.split(['&', '?', '#']).take(Self::MOST_PAIRS) {
            let pair = pair.trim_start_matches("amp;").trim_start_matches("amp%3B");
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if !name.is_empty() {
                query.0.push((name.to_owned(), decode(value)));
            }
        }
        query
    }

    /// Whether it has no values.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The last value called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        let pair = self.0.iter().rfind(|pair| pair.0 == name)?;
        Some(&pair.1)
    }

    /// The value called `name`, or an empty string.
    pub fn value(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// Whether `other` has the same value for each of the `names` that this gives.
    pub fn agrees_with(&self, other: &Self, names: &[&str]) -> bool {
        names.iter().all(|name| self.get(name).is_none_or(|value| value == other.value(name)))
    }

    /// The `page` parameter, as an index from 0.
    pub fn page(&self) -> usize {
        self.value("page").parse().map_or(0, |page: usize| page.saturating_sub(1))
    }

    /// Every value called `name`, in order.
    pub fn all(&self, name: &str) -> Vec<&str> {
        self.pairs().filter(|pair| pair.0 == name).map(|pair| pair.1).collect()
    }

    /// Every name with its value, in order.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|pair| (pair.0.as_str(), pair.1.as_str()))
    }

    /// The same, with `name` given this `value`.
    #[must_use]
    pub fn with(mut self, name: &str, value: &dyn fmt::Display) -> Self {
        self.set(name, &value.to_string());
        self
    }

    /// This query, with the values of `other` added or replacing its own.
    #[must_use]
    pub fn overlaid(mut self, other: &Self) -> Self {
        other.pairs().for_each(|(name, value)| self.set(name, value));
        self
    }

    /// Just the values called one of `names`.
    #[must_use]
    pub fn only(&self, names: &[&str]) -> Self {
        let mut query = self.clone();
        query.0.retain(|pair| names.contains(&pair.0.as_str()));
        query
    }

    /// The same, without text that followed the link and was taken for part of a value.
    ///
    /// Letters and digits stay on a value of unknown length, so that `seed=12x` is refused as it
    /// would be if typed. In a link with a checksum, `links` finds the exact end.
    pub(super) fn without_trailing_text(mut self) -> Self {
        for (name, value) in &mut self.0 {
            let length = match name.as_str() {
                "start" | "setup" | "friends" | "review" => 1,
                "check" => CHECK_LENGTH,
                "date" => "2026-12-25".len(),
                _ => continue,
            };
            *value = value.trim_start().chars().take(length).collect();
        }
        if let Some((_, value)) = self.0.last_mut()
            && let Some(end) = value.find(is_emoji_or_separator)
        {
            value.truncate(trim_punctuation(&value[..end]).len());
        }
        self
    }

    /// Gives `name` this `value`.
    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().rfind(|pair| pair.0 == name) {
            Some(pair) => pair.1 = value.to_owned(),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            write!(f, "{}{name}=", if index == 0 { "" } else { "&" })?;
            let mut previous = None;
            for byte in value.bytes() {
                // Chat apps read `_`, `*` and `~` as formatting, and replace `--` and `...`.
                let is_repeated = previous.replace(byte) == Some(byte);
                if byte.is_ascii_alphanumeric() || (b"-.".contains(&byte) && !is_repeated) {
                    f.write_char(byte.into())?;
                } else {
                    write!(f, "%{:02x}", u32::from(byte))?;
                }
            }
        }
        Ok(())
    }
}

/// Whether `character` is an emoji, an invisible separator or typographic punctuation. Joiners and
/// the apostrophe are left out, because names contain them.
fn is_emoji_or_separator(character: char) -> bool {
    matches!(
        u32::from(character),
        0xa0 | 0xad | 0x200b | 0x200e..=0x2018 | 0x201a..=0x206f // spaces and punctuation
            | 0x2190..=0x23ff | 0x25a0..=0x27bf | 0x2b00..=0x2bff // arrows and symbols
            | 0x3000..=0x3003 | 0x3008..=0x3011 | 0xff01..=0xff0c | 0xff1f // CJK punctuation
            | 0xfe0f | 0xfeff | 0x1f000..=0x1faff // emoji, and the byte order mark
    )
}

/// `text` without the punctuation that a sentence leaves on the end of a link.
pub(super) fn trim_punctuation(mut text: &str) -> &str {
    // A browser escapes some of it: > " ` ” ’ » … 。 and a space.
    const ESCAPED: &str = "%3E %22 %60 %E2%80%9D %E2%80%99 %C2%BB %E2%80%A6 %E3%80%82 %20";
    loop {
        text = text.trim_end_matches(|it| ".,;:!?)]}>/*_~|'\"”’»…。 ".contains(it));
        match ESCAPED.split(' ').find_map(|it| text.strip_suffix(it)) {
            Some(shorter) => text = shorter,
            None => return text,
        }
    }
}

/// `text` with its percent-escapes decoded.
///
/// A plus is a space only inside a value, so that `seed=+5` is refused as it would be if typed.
pub(super) fn decode(text: &str) -> String {
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::new());
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (first, after)
            && let (Some(high), Some(low)) = (digit(high), digit(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else if *first == b'+' && !bytes.is_empty() && !rest.is_empty() {
            bytes.push(b' ');
        } else {
            bytes.push(*first);
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
