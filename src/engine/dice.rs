/// A throw of two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice([u8; 2]);

impl Dice {
    pub(crate) fn new(first: u8, second: u8) -> Self {
        Self([first, second])
    }

    /// Lists every throw of two dice with `first` and `second` sides. All are equally likely.
    pub(crate) fn all(first: u8, second: u8) -> impl Iterator<Item = Self> {
        (0..first * second).map(move |index| Self::new(index / second + 1, index % second + 1))
    }

    /// The two faces, in the order thrown.
    pub fn faces(self) -> [u8; 2] {
        self.0
    }

    /// The sum of the two faces.
    pub fn sum(self) -> u8 {
        self.0[0] + self.0[1]
    }
}
