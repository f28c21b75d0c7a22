#!/usr/bin/env bash
# Compiles the release site's wasm, and splits it into the folder target/split; see src/ui/parts.rs.
# `./dev build` installs the tools, runs this, and then runs tools/package-site.js.
set -euo pipefail
readonly WORK=target/split
# Rust puts its stack at the start of memory, so the lowest addresses are unused.
readonly WASM_OPT=(-Oz --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext
  --enable-reference-types --enable-multivalue --enable-mutable-globals --strip-producers
  --strip-target-features --one-caller-inline-max-function-size=30 --reorder-functions-by-name
  --low-memory-unused)

cargo rustc --locked --release --target wasm32-unknown-unknown --target-dir target --features split \
  --bin parlour -- -C link-arg=--emit-relocs
rm -rf "$WORK"
wasm-split-cli target/wasm32-unknown-unknown/release/parlour.wasm "$WORK" --out-name main
cd "$WORK"
wasm-bindgen main.wasm --out-dir . --target web --no-typescript --no-demangle --keep-lld-exports
rm main.wasm
# It warns about a harmless section of each file, so its output is shown only if it fails.
printf '%s\n' ./*.wasm | xargs -P 4 -I FILE wasm-opt "${WASM_OPT[@]}" FILE -o FILE 2>log || { cat log >&2 && exit 1; }
