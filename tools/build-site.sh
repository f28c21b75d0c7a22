#!/usr/bin/env bash
# Builds the release site into the folder DIST, with its wasm split into parts; see src/ui/parts.rs.
# Further arguments go to rustc. `./dev build` installs the tools and then runs this.
set -euo pipefail
readonly DIST=$PWD/$1 WORK=target/split
# Rust puts its stack at the start of memory, so the lowest addresses are unused.
readonly WASM_OPT=(-Oz --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext
  --enable-reference-types --enable-multivalue --enable-mutable-globals --strip-producers
  --strip-target-features --one-caller-inline-max-function-size=30 --reorder-functions-by-name
  --low-memory-unused)

# Edits FILE with a sed expression, and fails if nothing changed: the tools' output is then new to us.
edit() {
  sed -E "$2" "$1" >"$1.new"
  ! cmp -s "$1" "$1.new" || { echo "$0: nothing in $1 matches $2" >&2 && exit 1; }
  mv "$1.new" "$1"
}

# Prints a generated script without its indentation and its lines of comment.
without_comments() {
  sed -E -e 's/^ +//' -e '\#^(/?\*|//)#d' "$1"
}

# Prints the parts that need the wasm file NAME. Code that several parts share is in a chunk, and the
# generated script lists those parts in a comment above it.
parts_needing() {
  case $1 in
    chunk_*) grep -B1 "^const __$1 " parts/__wasm_split.js | sed -n '1s/[/*,]//gp' | xargs ;;
    *) echo "${1#split_}" ;;
  esac
}

# 1. Compile, and split into main.wasm, the parts and the chunks.
cargo rustc --locked --release --target wasm32-unknown-unknown --target-dir target --features split \
  --bin parlour -- -C link-arg=--emit-relocs "${@:2}"
rm -rf "$WORK"
mkdir -p "$WORK"
ln -s "$PWD"/{assets,scripts,styles} "$WORK"
cp index.html Trunk.toml "$WORK"
cd "$WORK"
wasm-split-cli ../wasm32-unknown-unknown/release/parlour.wasm parts --out-name main
wasm-bindgen parts/main.wasm --out-dir bindings --target web --no-typescript --no-demangle --keep-lld-exports
mv bindings/main_bg.wasm parts/main.wasm
# It warns about a harmless section of each file, so its output is shown only if it fails.
printf '%s\n' parts/*.wasm | xargs -P 4 -I FILE wasm-opt "${WASM_OPT[@]}" FILE -o FILE 2>log || { cat log >&2 && exit 1; }

# 2. Name the files. They only work together, so they share one hash.
name=parlour-$(cat parts/* bindings/main.js | openssl dgst -sha256 -r | cut -c1-16)
edit bindings/main.js "s#from (['\"])\./__wasm_split\.js#from \1./$name-parts.js#"
edit parts/__wasm_split.js "s#\./main\.js#./$name.js#"
edit parts/__wasm_split.js 's#fetch\(new URL\("\./([a-z_0-9]+)\.wasm", import\.meta\.url\)\)#fetchWasm("\1")#'
without_comments bindings/main.js >main.js
without_comments parts/__wasm_split.js >parts.js
mv parts/main.wasm .

# 3. Let Trunk inline and minify the rest of the page. The minifier drops the quotes that it can, but
# Signal only reads quoted Open Graph attributes.
edit index.html 's#<link data-trunk rel="rust"[^>]*>#<link id=files><link data-trunk rel="inline" href="scripts/loader.js">#'
trunk build --release --offline --log error --dist "$DIST"
edit "$DIST/index.html" ':again
s/(<meta([^>]*[" ])?(property|name|content))=([^" >]+)/\1="\4"/
t again'

# 4. Add the files, and list them for scripts/loader.js and the service worker. The minifier would
# reorder these attributes, and released workers expect `integrity` after `href`.
links=
add() {
  cp "$1" "$DIST/$2"
  links+="<link $3 href=$2 integrity=\"sha256-$(openssl dgst -sha256 -binary "$1" | openssl base64 -A)\">"
}
add main.js "$name.js" "id=main-script rel=modulepreload"
add parts.js "$name-parts.js" rel=modulepreload
add main.wasm "${name}_bg.wasm" data-file=main
for path in parts/*.wasm; do
  file=$(basename "$path" .wasm)
  add "$path" "$name-$file.wasm" "data-file=$file data-parts=\"$(parts_needing "$file")\""
done
edit "$DIST/index.html" "s#<link id=files>#$links#"
