//! The coach's text about decisions and reviews. Each game supplies its part through [`Wording`].

use super::games::wording;
use super::phrases::capitalised;
use super::{Choice, Decision, Review};

/// The text that differs between games. Each method receives only that game's own choices.
pub(crate) trait Wording {
    /// Names the part of a game that has one decision, such as "Hand".
    fn step(&self) -> &'static str;

    /// Names `choice` for use inside a sentence.
    fn choice_name(&self, choice: Choice) -> String;

    /// Describes the cost of `decision` in the game's own unit.
    fn cost(&self, decision: &Decision) -> String;

    /// Explains the mistake in `decision`, or returns `None` if there is none.
    fn explanation(&self, decision: &Decision) -> Option<Explanation>;

    /// Describes the mistake in `decision` without revealing the best choice, or returns `None` if
    /// there is no mistake.
    fn retry_feedback(&self, decision: &Decision) -> Option<String>;

    /// Summarises the mistakes in `review`, of which `worst` cost the most.
    fn total_cost(&self, review: &Review, worst: &Decision) -> String;
}

/// The text that explains a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// A heading, such as "Hand 9: you missed a sure win".
    pub title: String,
    /// A description of the position, and of what the best choice would have achieved.
    pub sentence: String,
}

impl Choice {
    /// Names the choice for use inside a sentence: "the queen of diamonds", "$15" or "quitting".
    pub fn name(self) -> String {
        wording(self).choice_name(self)
    }
}

impl Decision {
    /// Explains why the decision was a mistake, or returns `None` if it was not one.
    pub fn explanation(&self) -> Option<Explanation> {
        wording(self.chosen).explanation(self)
    }

    /// Explains a decision that was not a mistake. An estimate is never worded as a certainty.
    pub fn approval(&self) -> Explanation {
        let (title, sentence) = match self.noise {
            None => ("nothing was better", String::new()),
            Some(_) if self.best == self.chosen => (
                "no clear mistake",
                "Other cards may be as good, or a little better: this is only an estimate."
                    .to_owned(),
            ),
            Some(_) => (
                "no clear mistake",
                capitalised(format!("{} may be a little better.", self.best.name())),
            ),
        };
        Explanation {
            title: format!("{} {}: {title}", wording(self.chosen).step(), self.number),
            sentence,
        }
    }

    /// Describes the cost, such as "about 0.9 hands".
    pub fn cost_in_words(&self) -> String {
        wording(self.chosen).cost(self)
    }

    /// Returns a sentence of feedback for a player who is trying the position again. After a mistake
    /// it does not reveal the best choice, so that they can keep trying.
    pub fn answer(&self) -> String {
        let chosen = self.chosen.name();
        capitalised(match wording(self.chosen).retry_feedback(self) {
            Some(feedback) => feedback,
            None if self.best != self.chosen => {
                format!("yes, {chosen} is about as good as {}.", self.best.name())
            }
            None if self.noise.is_some() => {
                format!("yes, there seems to be nothing better than {chosen}.")
            }
            None => format!("yes, nothing is better than {chosen}."),
        })
    }
}

impl Review {
    /// Returns a heading for the review, such as "Two mistakes cost you about one hand".
    pub fn verdict(&self) -> String {
        let Some(worst) = self.costliest(1).pop() else {
            return match self.decisions.as_slice() {
                [] => "There was nothing to decide",
                _ if self.is_estimated() => "No clear mistakes",
                _ => "Perfect play",
            }
            .to_owned();
        };
        capitalised(wording(worst.chosen).total_cost(self, &worst))
    }
}
