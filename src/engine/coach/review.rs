use super::decision::Decision;

/// A Challenge, or a round of Tactics, looked back on. `baseline + luck + play = result`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// What could be expected before any dice or cards: best play's chance, or a fair share.
    pub baseline: f64,
    /// What came of it: 1 or 0 for the goal, or the hands won.
    pub result: f64,
    /// Your decisions, in order.
    pub decisions: Vec<Decision>,
}

impl Review {
    /// The running totals of luck and of play: at the start, after each decision, and at the end.
    pub fn course(&self) -> Vec<(f64, f64)> {
        let (mut course, mut play) = (vec![(0.0, 0.0)], 0.0);
        for decision in &self.decisions {
            let luck = decision.prospect - self.baseline - play;
            play -= decision.cost;
            course.push((luck, play));
        }
        course.push((self.result - self.baseline - play, play));
        course
    }

    /// What all your decisions cost together, luck taken out. Costs too small to be called
    /// mistakes count too, as they add up.
    pub fn cost_of_play(&self) -> f64 {
        self.decisions.iter().fold(0.0, |sum, made| sum + made.cost)
    }

    /// The mistakes, in the order made.
    pub fn mistakes(&self) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(|made| made.is_mistake())
    }

    /// Up to `most` of the mistakes, the costliest first.
    pub fn costliest(&self, most: usize) -> Vec<Decision> {
        let mut worst: Vec<Decision> = Vec::new();
        for decision in self.mistakes() {
            let place = worst.partition_point(|other| other.cost >= decision.cost);
            worst.insert(place, *decision);
        }
        worst.truncate(most);
        worst
    }
}
