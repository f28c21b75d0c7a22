//! Sets of letters on the wheel. A place on it is 0 for A to 25 for Z.

pub const WHEEL: i32 = 26;
const ALL: u32 = (1 << WHEEL) - 1;

/// The place that `place` comes to, once round the wheel or more in either direction.
#[inline(always)]
pub fn wrap(place: i32) -> u8 {
    place.rem_euclid(WHEEL) as u8
}

/// The capital letter at `place`.
pub fn letter(place: u8) -> char {
    char::from(b'A' + place)
}

/// The letters at these `places`, with `between` each two.
pub fn spelt(places: impl Iterator<Item = u8>, between: &str) -> String {
    places.map(|place| letter(place).to_string()).collect::<Vec<_>>().join(between)
}

/// A set of letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    /// The capitals in `text`.
    pub fn of(text: &str) -> Self {
        text.bytes().filter(u8::is_ascii_uppercase).map(|it| i32::from(it - b'A')).collect()
    }

    /// `count` letters from `first` on, each `step` after the one before.
    pub fn run(first: i32, count: i32, step: i32) -> Self {
        (0..count).map(|index| first + index * step).collect()
    }

    /// Whether it has the letter at `place`, which may be past either end of the alphabet.
    #[inline(always)]
    pub fn has(self, place: i32) -> bool {
        self.0 >> wrap(place) & 1 == 1
    }

    /// How many letters it has.
    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its places, from A to Z.
    pub fn places(self) -> impl Iterator<Item = u8> {
        (0..WHEEL as u8).filter(move |place| self.0 >> place & 1 == 1)
    }

    /// These letters and the `other` ones.
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// These letters, except the `other` ones.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The rest of the alphabet.
    pub fn others(self) -> Self {
        Self(ALL).without(self)
    }

    /// Each letter moved forward by `places`.
    pub fn shifted(self, places: i32) -> Self {
        let places = wrap(places);
        Self((self.0 << places | self.0 >> (WHEEL as u8 - places)) & ALL)
    }

    /// The `count` letters that are nearest to these, which must not be empty.
    pub fn nearest(self, count: i32) -> Self {
        let (mut near, mut wider) = (Self::default(), self);
        for step in [1, -1].into_iter().cycle().take(2 * WHEEL as usize) {
            if wider.len() >= count {
                break;
            }
            (near, wider) = (wider, wider.with(wider.shifted(step)));
        }
        // Stepping by 7 spreads the last few letters round the wheel.
        let last = (0..WHEEL).map(|index| index * 7).filter(|&it| wider.without(near).has(it));
        near.with(last.take((count - near.len()) as usize).collect())
    }
}

impl FromIterator<i32> for Letters {
    fn from_iter<I: IntoIterator<Item = i32>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |set, place| set | 1 << wrap(place)))
    }
}
