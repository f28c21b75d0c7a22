//! Deciding which presses to accept. This needs no browser, so it is tested natively.
//!
//! A deliberate press is never lost, however fast. A press that was meant for the screen before
//! never acts on the next one.

/// A second tap within this time is the other half of a double tap.
const DOUBLE_TAP_MS: f64 = 300.0;
/// Presses closer together than this are treated as repeated tapping, with no look at the screen.
const RUN_GAP_MS: f64 = 700.0;
/// Nobody can see a new screen and press it on purpose in less time than this.
const REACTION_MS: f64 = 300.0;

/// A click, a tap or a key that would activate a button or a link.
#[derive(Clone, Debug)]
pub struct Press {
    /// When it happened, in milliseconds.
    pub time: f64,
    /// The name of the control that it would activate.
    pub control: String,
    /// Whether it is on the same spot, or the same key, as the last accepted press.
    pub is_in_same_place: bool,
    /// Whether it could be half of a double tap or a double click.
    pub may_be_double: bool,
    /// Whether the control dismisses a result, bets money or reveals someone's cards.
    pub needs_pause: bool,
}

/// Decides whether to accept each press.
///
/// It only ever drops a press that lands where the last one did, after a different control has
/// taken that place.
#[derive(Debug, Default)]
pub struct InputLock {
    /// The last press that was accepted.
    last: Option<Press>,
    /// When a control that needs a pause can next be pressed in that place.
    pause_ends: f64,
}

impl InputLock {
    /// Records `press`, and returns whether to accept it.
    pub fn admits(&mut self, press: Press) -> bool {
        let is_stray = self.last.as_ref().is_some_and(|last| {
            let is_double = press.may_be_double && press.time < last.time + DOUBLE_TAP_MS;
            let is_too_soon = press.needs_pause && press.time < self.pause_ends;
            press.is_in_same_place && press.control != last.control && (is_double || is_too_soon)
        });
        self.pause_ends = press.time + RUN_GAP_MS;
        if !is_stray {
            self.last = Some(press);
        }
        !is_stray
    }

    /// Records that at `time` a `control` that needs a pause appeared where the last press was.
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
