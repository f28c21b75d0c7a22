//! The real components in a real browser, with its real localStorage.
#![cfg(all(target_arch = "wasm32", feature = "web"))]

#[path = "../portable/mod.rs"]
mod portable;

mod backups;
mod caesar;
mod high_card;
mod point_match;
mod screen;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
