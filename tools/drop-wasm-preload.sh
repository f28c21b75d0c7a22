#!/bin/sh
# Run by Trunk after a build. The wasm's <link> loses its `rel`, and stays to give its hash.
set -eu
page=$TRUNK_STAGING_DIR/index.html
# A minified page has its attributes in another order, without quotes.
sed -e 's/\(_bg\.wasm[^>]*\) rel=preload/\1/' -e 's/ rel="preload"\([^>]*_bg\.wasm\)/\1/' "$page" >"$page.new"
mv "$page.new" "$page"
