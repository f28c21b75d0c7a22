#!/usr/bin/env bash
# Another crate depends on the packaged engine. It plays the three games of the crate's doctest, and
# uses every public item that a release has offered (tests/package/).
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=$PWD/target/packaged
user=$(mktemp -d)
trap 'rm -rf "$user"' EXIT

# It is no target of this crate, so `cargo fmt` does not see it.
rustfmt --check --edition 2024 tests/package/lib.rs
cargo package --locked --allow-dirty --no-verify --quiet
mkdir "$user/parlour" "$user/src"
# A packaged file has a fixed date. Without -m, Cargo would take an earlier build for this one.
tar -xmzf "$CARGO_TARGET_DIR"/package/parlour-*.crate -C "$user/parlour" --strip-components=1
cat >"$user/Cargo.toml" <<TOML
[package]
name = "user"
edition = "2024"

[dependencies]
parlour = { path = "parlour", default-features = false }
TOML
{
  echo 'fn main() -> Result<(), Box<dyn std::error::Error>> {'
  sed -n '/^\/\/! use /,/^\/\/! # Ok/p' src/lib.rs | sed -E 's|^//! ?(# )?||'
  echo '}'
} >"$user/src/main.rs"
cp tests/package/*.rs "$user/src"
cargo run --quiet --manifest-path "$user/Cargo.toml"
cargo test --quiet --lib --manifest-path "$user/Cargo.toml"
if grep -q 'name = "yew"' "$user/Cargo.lock"; then
  echo "The engine alone still brings in Yew." >&2
  exit 1
fi
echo "Another crate played all three games, and used all of the released engine."
