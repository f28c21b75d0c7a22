//! The style sheets that come with each part. The rest are inlined in `index.html`.
//!
//! Each public function is named after its part, and is called when that has loaded.

use crate::browser::page::add_styles;

/// Forms, dialogs, grids and charts. These come first, so that a game's own rules win.
fn shared() {
    add_styles("forms-styles", include_str!("../../styles/forms.css"));
    add_styles("figures-styles", include_str!("../../styles/figures.css"));
}

fn dice() {
    shared();
    add_styles("dice-styles", include_str!("../../styles/dice.css"));
}

pub fn caesar() {
    dice();
    add_styles("caesar-styles", include_str!("../../styles/caesar.css"));
}

pub fn point_match() {
    dice();
    add_styles("point-match-styles", include_str!("../../styles/point-match.css"));
}

pub fn puzzle() {
    shared();
    add_styles("puzzle-styles", include_str!("../../styles/puzzle.css"));
}

/// Three parts use High Card's styles, so they are inlined.
pub fn high_card() {}

pub use high_card as daily;

pub fn prizes() {
    add_styles("prizes-styles", include_str!("../../styles/prizes.css"));
}

/// These pages can show any game's table.
pub fn pages() {
    caesar();
    point_match();
    puzzle();
    prizes();
    add_styles("start-page-styles", include_str!("../../styles/start-page.css"));
    add_styles("crowd-styles", include_str!("../../styles/crowd.css"));
    add_styles("lists-styles", include_str!("../../styles/lists.css"));
    add_styles("results-styles", include_str!("../../styles/results.css"));
    add_styles("review-styles", include_str!("../../styles/review.css"));
    add_styles("print-styles", include_str!("../../styles/print.css"));
}

pub fn check() {
    shared();
    add_styles("check-styles", include_str!("../../styles/check.css"));
}
