//! The engine and the storage layer, tested natively.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../portable/mod.rs"]
mod portable;

mod caesar_tables;
mod cases;
mod coach;
mod conformance;
#[cfg(feature = "web")]
mod device;
mod friends;
#[cfg(feature = "web")]
mod links;
mod mistakes;
mod odds;
mod players;
mod referee;
#[cfg(feature = "web")]
mod restores;
#[cfg(feature = "web")]
mod storage;
mod uniformity;
mod whist;
