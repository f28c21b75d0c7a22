//! The web worker that judges outputs. Its script is `scripts/worker/referee.js`.

use gloo_events::EventListener;
use js_sys::Array;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    /// The URL of the script that wasm-bindgen wrote for this wasm.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT: JsValue;
}

/// Why an output got no verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    Unreadable,
    /// The worker or its code could not be loaded, or it ran out of memory.
    Stopped,
}

/// A running worker. Dropping it stops the work, and frees its memory.
pub struct RefereeWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RefereeWorker {
    /// Starts a worker that gives each result to `on_result`, in the order asked. Returns `None` if
    /// the browser refuses.
    pub fn start(on_result: Rc<dyn Fn(Result<Vec<String>, Failure>)>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("referee.js", &options).ok()?;
        let listen = |event| {
            let on_result = on_result.clone();
            EventListener::new(&worker, event, move |event| {
                let data = event.dyn_ref().map(MessageEvent::data).unwrap_or_default();
                on_result(match data.dyn_ref::<Array>() {
                    Some(texts) => Ok(texts.iter().filter_map(|text| text.as_string()).collect()),
                    None if data == "unreadable" => Err(Failure::Unreadable),
                    None => Err(Failure::Stopped),
                });
            })
        };
        Some(Self { _listeners: ["message", "error"].map(listen), worker })
    }

    /// Asks for the verdict on `output`, with the entries in `query`.
    pub fn judge(&self, query: &str, output: &Blob) {
        let (script, module) = (SCRIPT.with(JsValue::clone), wasm_bindgen::module());
        // If this fails, so does the worker, which reports that.
        let _ = self.worker.post_message(&Array::of4(&script, &module, &query.into(), output));
    }
}

impl Drop for RefereeWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
