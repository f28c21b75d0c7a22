use gloo_timers::callback::Interval;
use yew::prelude::*;

/// Calls `tick` every `delay_ms`. If that is `None`, no timer runs.
///
/// The timer restarts when the delay or `restart` changes, and only then picks up a new `tick`.
#[hook]
pub fn use_timer(delay_ms: Option<u32>, restart: usize, tick: Callback<()>) {
    use_effect_with((delay_ms, restart), move |(delay, _)| {
        let timer = delay.map(|delay| Interval::new(delay, move || tick.emit(())));
        move || drop(timer)
    });
}
