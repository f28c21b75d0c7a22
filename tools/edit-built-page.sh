#!/bin/sh
# Run by Trunk after a build. It edits only the page: the script and the wasm have integrity hashes.
set -eu
page=$TRUNK_STAGING_DIR/index.html

# WebKit doesn't hand a preloaded file to fetch(), and would download the wasm twice. So the wasm's
# <link> loses its `rel`, and stays to give its hash, which Trunk's pattern_preload would drop.
# A minified page has its attributes in another order, without quotes.
drop_wasm_preload() {
  sed -e 's/\(_bg\.wasm[^>]*\) rel=preload/\1/' -e 's/ rel="preload"\([^>]*_bg\.wasm\)/\1/'
}

# The minifier drops the quotes that it can, but Signal only reads quoted Open Graph attributes.
quote_meta_attributes() {
  sed -E -e ':again' -e 's/(<meta([^>]*[" ])?(property|name|content))=([^" >]+)/\1="\4"/' -e 't again'
}

drop_wasm_preload <"$page" | quote_meta_attributes >"$page.new"
mv "$page.new" "$page"
