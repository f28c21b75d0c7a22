#!/bin/sh
# Writes the site's URL into the built page, because link previews need an absolute image URL.
set -eu
if [ $# -lt 1 ] || ! printf '%s\n' "$1" | grep -Eqx 'https?://[A-Za-z0-9._~:/%-]+'; then
  echo "Usage: tools/set-address.sh https://example.org/parlour/ [dist/index.html]" >&2
  exit 2
fi
page=${2:-dist/index.html}
sed -E "s#(content=\"?)[^\" >]*preview\.jpg#\1${1%/}/preview.jpg#" "$page" >"$page.new"
mv "$page.new" "$page"
