use crate::engine::high_card::Card;

/// What weighing a position found. Figures are hands still to be won in the round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub best: Card,
    /// What the best card can expect.
    pub value: f64,
    /// How much less the compared card can expect.
    pub cost: f64,
    /// The standard error of `cost`, or `None` if it is exact.
    pub error: Option<f64>,
}
