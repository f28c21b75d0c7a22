//! What the coach found that each reviewed round cost, so that the history need not ask again.

use super::Store;
use super::kind::Kind;
use super::seal::Unreadable;

/// Under a game's id, `round:cost` for each round reviewed, with the cost in thousandths.
pub(super) static REVIEW: Kind =
    Kind { check: |body| decode(body).map(drop), ..Kind::plain("parlour.review.") };

fn decode(body: &str) -> Result<Vec<(u32, u32)>, Unreadable> {
    let pair = |text: &str| {
        let (round, cost) = text.split_once(':').ok_or(Unreadable::Damaged)?;
        Ok((round.parse()?, cost.parse()?))
    };
    body.split(' ').map(pair).collect()
}

impl Store {
    /// Notes that play cost this much in that `round` of the game with this `id`.
    pub fn note_review(&self, id: &str, round: usize, cost: f64) {
        let noted = self.read(&REVIEW, id, decode).unwrap_or_default();
        if noted.iter().all(|noted| noted.0 as usize != round) {
            let earlier = self.text(&REVIEW, id).unwrap_or_default();
            let body = format!("{earlier} {round}:{}", (cost * 1000.0).round() as u32);
            self.write(&REVIEW, id, body.trim_start());
        }
    }

    /// What play cost a round, over the reviewed rounds of the game with this `id`.
    pub fn reviewed_cost(&self, id: &str) -> Option<f64> {
        let rounds = self.read(&REVIEW, id, decode)?;
        let total: f64 = rounds.iter().map(|round| f64::from(round.1)).sum();
        Some(total / 1000.0 / rounds.len() as f64)
    }
}
