//! Rendering something whose code is in a separate wasm file, which may not have loaded yet.
//!
//! `parts.rs` lists the parts, and `tools/split-wasm.sh` does the splitting. `scripts/loader.js`
//! retries a download until it succeeds, and tells the player if they are kept waiting.

use crate::browser::{focus, page};
use std::{pin::Pin, rc::Rc, sync::OnceLock};
use yew::platform::spawn_local;
use yew::prelude::*;

/// A part could not be started.
pub struct LoadError;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for LoadError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

type Loading<T> = Pin<Box<dyn Future<Output = T>>>;

/// A function of type `F`, whose code is in a part. Declare one with [`lazy_fn`].
pub struct LazyFn<F> {
    pub load: fn() -> Loading<Result<F, LoadError>>,
    pub loaded: OnceLock<F>,
}

/// Declares `static NAME: Type = function, in part;`. Code that only `function` can reach goes into
/// the wasm file of that part. Without the feature `split`, it stays in the one wasm.
macro_rules! lazy_fn {
    (static $name:ident: $type:ty = $function:expr, in $part:ident;) => {
        static $name: $crate::ui::lazy::LazyFn<$type> = {
            // The attribute makes this function async.
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($part, fallible))]
            #[allow(non_snake_case)]
            fn $name() -> Result<$type, $crate::ui::lazy::LoadError> {
                Ok($function)
            }
            $crate::ui::lazy::LazyFn {
                #[cfg(feature = "split")]
                load: || Box::pin($name()),
                #[cfg(not(feature = "split"))]
                load: || Box::pin(async { $name() }),
                loaded: std::sync::OnceLock::new(),
            }
        };
    };
}
pub(super) use lazy_fn;

/// A [`LazyFn`] of any type.
pub trait Load: Sync {
    /// Loads it, unless that has been done. The result is whether it is now loaded.
    fn load(&'static self) -> Loading<bool>;
}

impl<F: Send + Sync> Load for LazyFn<F> {
    fn load(&'static self) -> Loading<bool> {
        Box::pin(async { (self.load)().await.map(|it| self.loaded.get_or_init(|| it)).is_ok() })
    }
}

impl<P: Clone> LazyFn<fn(P) -> Html> {
    /// What the function renders for `props`. Until it has loaded, this is a message.
    pub fn render(&'static self, props: P) -> Html {
        let render = Rc::new(move || self.loaded.get().map(|view| view(props.clone())));
        html! { <Lazy ..LazyProps { view: self, render } /> }
    }
}

#[derive(Properties)]
struct LazyProps {
    view: &'static dyn Load,
    /// Returns `None` until `view` has loaded.
    render: Rc<dyn Fn() -> Option<Html>>,
}

impl PartialEq for LazyProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.render, &other.render)
    }
}

#[component]
fn Lazy(&LazyProps { view, ref render }: &LazyProps) -> Html {
    let (content, render_again) = (render(), use_force_update());
    let had_to_wait = *use_memo((), |()| content.is_none());
    use_effect_with(content.is_none(), move |&is_waiting| {
        if is_waiting {
            spawn_local(async move {
                match view.load().await {
                    true => render_again.force_update(),
                    false => page::announce("ParlourLoadFailed"),
                }
            });
        } else if had_to_wait {
            mark_if_ready();
            focus::restore();
        }
    });
    content.unwrap_or_else(
        || html! { <p class="loading" role="status" aria-busy="true">{ "Loading…" }</p> },
    )
}

/// Marks the page as ready, unless some of it is still loading. It does not wait for side panels.
pub fn mark_if_ready() {
    if page::find("#app .loading:not(.side *)").is_none() {
        page::set_root_attribute("data-state", "ready");
    }
}
