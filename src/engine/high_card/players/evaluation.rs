use crate::engine::high_card::Card;

/// The result of analysing a position. Values count the hands or coins still to be won in the round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evaluation {
    pub best: Card,
    /// The expected number of hands won with the best card.
    pub value: f64,
    /// How many fewer hands are expected with the compared card.
    pub cost: f64,
    /// The standard error of `cost`, or `None` if it is exact.
    pub error: Option<f64>,
}
