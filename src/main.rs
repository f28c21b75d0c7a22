//! The site's entry point.

fn main() {
    parlour::run();
}
