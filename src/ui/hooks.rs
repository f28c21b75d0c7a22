use crate::browser::paint;
use gloo_timers::callback::Interval;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;
use yew::prelude::*;

/// A component's state, changed in place.
///
/// `use_state` and `use_reducer` replace their value whole, which suits neither a search in
/// progress nor a form of several fields, and each type they are used with weighs more.
pub struct Model<T> {
    state: Rc<RefCell<T>>,
    render: UseForceUpdateHandle,
}

impl<T> Clone for Model<T> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            render: self.render.clone(),
        }
    }
}

impl<T: 'static> Model<T> {
    pub fn get(&self) -> Ref<'_, T> {
        self.state.borrow()
    }

    /// The state, for a render to bring up to date. Changing it renders nothing.
    pub fn get_mut(&self) -> RefMut<'_, T> {
        self.state.borrow_mut()
    }

    /// A callback that changes the state and renders again.
    pub fn callback<In: 'static>(&self, change: impl Fn(&mut T, In) + 'static) -> Callback<In> {
        let model = self.clone();
        Callback::from(move |input| {
            change(&mut model.state.borrow_mut(), input);
            model.render.force_update();
        })
    }

    /// A callback for one slice of background work, which renders only if `work` says so.
    pub fn worker(&self, work: impl Fn(&mut T) -> bool + 'static) -> Callback<()> {
        let model = self.clone();
        Callback::from(move |()| {
            if work(&mut model.get_mut()) {
                model.render.force_update();
            }
        })
    }
}

#[hook]
pub fn use_model<T: 'static, F: FnOnce() -> T>(initial: F) -> Model<T> {
    Model {
        state: use_mut_ref(initial),
        render: use_force_update(),
    }
}

/// Calls `tick` every so many milliseconds while there is a `schedule`; with none, no timer runs.
///
/// The schedule is the delay and any number; the timer starts afresh when either changes.
#[hook]
pub fn use_timer(schedule: Option<(u32, usize)>, tick: Callback<()>) {
    use_effect_with(schedule, move |schedule| {
        let timer = schedule.map(|(delay, _)| Interval::new(delay, move || tick.emit(())));
        move || drop(timer)
    });
}

/// Calls `work` over and over while `busy`, leaving the page free between calls.
///
/// It starts once the render that made it busy has been painted.
#[hook]
pub fn use_slices(busy: bool, work: Callback<()>) {
    use_effect_with(busy, move |&busy| {
        let timer = Rc::new(Cell::new(None));
        let running = timer.clone();
        let start = move |_| running.set(Some(Interval::new(0, move || work.emit(()))));
        let wait = busy.then(|| paint::after_paint(Box::new(start)));
        move || drop((wait, timer))
    });
}

/// Calls `then` once the render under way is in the page.
///
/// An effect would do, but Yew puts those off after a slow render, and keys can be pressed meanwhile.
pub fn after_render(then: Box<dyn FnOnce()>) {
    yew::platform::spawn_local(async { then() });
}
