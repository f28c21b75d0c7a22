//! Deciding which presses to accept. This needs no browser, so it is tested natively.
//!
//! A press that was meant for the screen before never acts on the next one.

/// A second tap within this time is the other half of a double tap.
const DOUBLE_TAP_MS: f64 = 300.0;
/// Presses closer together than this are treated as repeated tapping, with no look at the screen.
const RUN_GAP_MS: f64 = 550.0;
/// Nobody can see a new screen and press it on purpose in less time than this.
const REACTION_MS: f64 = 250.0;
/// The same for someone who was tapping as it appeared, and has to notice that first.
const REACTION_WHILE_TAPPING_MS: f64 = 420.0;

/// What a stray press on a control would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    /// No harm.
    None,
    /// It would dismiss a result or reveal someone's cards.
    Dismisses,
    /// It would play a card or stake money.
    Decides,
}

/// A click, a tap or a key that would activate a button or a link.
#[derive(Clone, Debug)]
pub struct Press {
    /// When it began, in milliseconds.
    pub time: f64,
    /// The name of the control that it would activate.
    pub control: String,
    /// Whether it is on the same spot, or the same key, as the last accepted press.
    pub is_in_same_place: bool,
    /// Whether it could be half of a double tap or a double click.
    pub may_be_double: bool,
    /// What it would do if it was not meant.
    pub risk: Risk,
}

/// Decides whether to accept each press.
#[derive(Debug, Default)]
pub struct InputLock {
    /// The last press that was accepted.
    last: Option<Press>,
    /// When a control that dismisses something can next be pressed in that place.
    pause_ends: f64,
    /// When the decision on screen has been there long enough to be seen. No press changes it.
    decision_seen: f64,
}

impl InputLock {
    /// Records `press`, and returns whether to accept it.
    pub fn admits(&mut self, press: Press) -> bool {
        let is_stray = self.last.as_ref().is_some_and(|last| {
            let is_double = press.may_be_double && press.time < last.time + DOUBLE_TAP_MS;
            let is_too_soon = press.risk == Risk::Dismisses && press.time < self.pause_ends;
            press.is_in_same_place && press.control != last.control && (is_double || is_too_soon)
        });
        let is_unseen = press.risk == Risk::Decides && press.time < self.decision_seen;
        self.pause_ends = press.time + RUN_GAP_MS;
        if !is_stray && !is_unseen {
            self.last = Some(press);
        }
        !is_stray && !is_unseen
    }

    /// Records that at `time` a new decision became ready, and returns when it can be made.
    pub fn decision_appeared(&mut self, time: f64) -> f64 {
        let is_tapping = time < self.pause_ends;
        self.decision_seen =
            time + if is_tapping { REACTION_WHILE_TAPPING_MS } else { REACTION_MS };
        self.decision_seen
    }

    /// Records that the player has typed or moved the focus, so they have seen the screen.
    pub fn typed(&mut self) {
        self.decision_seen = 0.0;
    }

    /// Records that at `time` a `control` that dismisses something appeared where the last press was.
    /// Returns whether it is now locked.
    pub fn control_appeared(&mut self, control: &str, time: f64) -> bool {
        let is_new = self.last.as_ref().is_some_and(|last| last.control != control);
        if is_new {
            self.pause_ends = self.pause_ends.max(time + REACTION_MS);
        }
        is_new
    }

    /// When a locked control can be pressed again, unless another press comes first.
    pub fn pause_ends(&self) -> f64 {
        self.pause_ends
    }
}
