//! Answers a press within a frame or two, however slow the device.
//!
//! Where a table takes longer than a frame to draw, the pressed button is painted first. The move
//! is then made and saved, and the table follows in the next frame. Elsewhere that is done at once.

use crate::browser::paint::{self, Wait};
use crate::browser::{clock, page, pressed::Pressed};
use crate::ui::hooks::{Model, after_render};
use gloo_events::EventListener;
use std::{cell::Cell, rc::Rc};
use yew::prelude::*;

/// What a frame of 16 ms leaves to the page, once the browser has had its share.
const FRAME_BUDGET_MS: u64 = 10;
/// One long pause says little about the device, so a drawing counts for no more than this.
const LONGEST_COUNTED_MS: u64 = 120;
/// The running cost moves this fraction of the way towards each new one.
const SMOOTHING: u64 = 4;

struct Presses {
    render: Callback<()>,
    /// What drawing the table has lately cost in script and paint, in ms, times [`SMOOTHING`].
    cost: Cell<u64>,
    timing: Cell<Option<Wait>>,
    held: Cell<Option<Held>>,
}

/// A press whose button is being painted. Dropping it makes its change, so it can't be lost.
struct Held {
    change: Option<Box<dyn FnOnce()>>,
    _mark: Pressed,
    _paint: Wait,
    _interruptions: [Option<EventListener>; 2],
}

impl Drop for Held {
    fn drop(&mut self) {
        if let Some(change) = self.change.take() {
            change();
        }
    }
}

/// A callback for the presses at a table. It makes the `change` to `model`, then draws.
#[hook]
pub fn use_presses<T: 'static, In: 'static>(
    model: &Model<T>,
    change: fn(&mut T, In),
) -> Callback<In> {
    let presses = use_memo((), |()| Presses::new(model.callback(|_, ()| {})));
    let (presses, model) = (Rc::clone(&presses), model.clone());
    Callback::from(move |input| {
        let model = model.clone();
        presses.answer(Box::new(move || change(&mut model.get_mut(), input)));
    })
}

impl Presses {
    /// Times the table's first drawing, which is under way, so that the first press gains by it.
    fn new(render: Callback<()>) -> Rc<Self> {
        let presses = Rc::new(Self {
            render,
            cost: Cell::new(0),
            timing: Cell::new(None),
            held: Cell::new(None),
        });
        presses.time_drawing();
        presses
    }

    fn answer(self: &Rc<Self>, change: Box<dyn FnOnce()>) {
        let slow = self.cost.get() > FRAME_BUDGET_MS * SMOOTHING;
        // A second press ends the wait, so that no run of them can keep the table from being drawn.
        let first = self.held.take().is_none();
        let Some(mark) = (slow && first).then(Pressed::now).flatten() else {
            change();
            return self.draw();
        };
        let painted = self.later(Self::draw);
        let end_at = |event| {
            let draw = self.later(Self::draw);
            page::listen_first(event, Box::new(move |_| draw()))
        };
        self.held.set(Some(Held {
            change: Some(change),
            _mark: mark,
            _paint: paint::after_paint(Box::new(move |_| painted())),
            // A key is meant for the table that is coming, such as the first digit of a bet.
            _interruptions: [end_at("keydown"), end_at("pagehide")],
        }));
    }

    fn draw(self: &Rc<Self>) {
        self.held.take();
        self.render.emit(());
        self.time_drawing();
    }

    /// Counts the render and the paint, but not the wait for a frame between them.
    fn time_drawing(self: &Rc<Self>) {
        let began = clock::now();
        after_render(Box::new(self.later(move |presses| {
            // After a tap or a click the browser would do this between the two, uncounted.
            page::lay_out();
            let (rendering, table) = (clock::since(began), Rc::downgrade(presses));
            let wait = paint::after_paint(Box::new(move |painting| {
                if let Some(presses) = table.upgrade() {
                    let (cost, latest) = (presses.cost.get(), rendering + painting);
                    let kept = cost - cost / SMOOTHING;
                    presses.cost.set(kept + latest.min(LONGEST_COUNTED_MS));
                }
            }));
            presses.timing.set(Some(wait));
        })));
    }

    /// `work`, to be done only if the table is still there.
    fn later<F: Fn(&Rc<Self>)>(self: &Rc<Self>, work: F) -> impl Fn() + use<F> {
        let table = Rc::downgrade(self);
        move || table.upgrade().iter().for_each(&work)
    }
}
