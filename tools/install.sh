# shellcheck shell=bash
# Finds the tools that ./dev needs. What the user already has comes first; what is missing is
# installed into their cache folder, by version, so that a second clone pays nothing.

readonly CACHE=${PARLOUR_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour}
readonly WASM=wasm32-unknown-unknown
readonly OLDEST_RUST_MINOR=88
readonly FALLBACK_RUST=1.96

step() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
  printf '\n%s\n' "$*" >&2
  exit 1
}

# Runs a command, and stops it after the given number of seconds. macOS has no `timeout`.
within() {
  perl -e 'alarm shift; exec @ARGV' "$@"
}

# Puts the folder NAME of the cache on PATH, if it was installed to the end.
use_cached() {
  [[ -e $CACHE/$1/.complete ]] && export PATH="$CACHE/$1/bin:$PATH"
}

# Installs conda-forge's PACKAGES into the folder NAME of the cache.
from_conda() {
  local name=$1 conda
  shift
  use_cached "$name" && return
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  step "Installing $* from conda-forge"
  rm -rf "${CACHE:?}/$name"
  "$conda" create --yes --prefix "$CACHE/$name" --override-channels --channel conda-forge "$@" >&2 &&
    touch "$CACHE/$name/.complete" && use_cached "$name"
}

# Builds CRATE at VERSION into the cache. Some published lock files no longer resolve.
from_cargo() {
  local name=$1-$2
  use_cached "$name" && return
  step "Building $1 $2 (several minutes, once)"
  if ! cargo install --root "$CACHE/$name" "$1" --version "$2" --locked; then
    step "Trying again with the newest versions that $1 allows"
    cargo install --root "$CACHE/$name" "$1" --version "$2" || return
  fi
  touch "$CACHE/$name/.complete" && use_cached "$name"
}

# Installs Debian's PACKAGES, but only where that needs no password.
from_apt() {
  local as_root=(env)
  has apt-get || return 1
  if ((EUID != 0)); then
    [[ -n ${CI:-} ]] && sudo -n true 2>/dev/null || return 1
    as_root=(sudo env)
  fi
  step "Installing $* with apt"
  "${as_root[@]}" apt-get update -q && "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qy "$@"
}

# Makes sure of a PROGRAM that conda-forge has at VERSION, under its own name or as PACKAGE.
need() {
  local program=$1 version=$2 package=${3:-$1}
  has "$program" || from_conda "$package-$version" "$package=$version" ||
    fail "Please install $package, or micromamba so that ./dev can fetch it."
}

rust_will_do() {
  has cargo && has rustc &&
    (($(rustc --version | cut -d. -f2) >= OLDEST_RUST_MINOR)) &&
    [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]]
}

add_wasm_target() {
  has rustup || return 1
  step "Adding the $WASM target with rustup (two minutes at most)"
  within 120 rustup target add "$WASM" && rust_will_do
}

need_rust() {
  rust_will_do || use_cached "rust-$FALLBACK_RUST" || add_wasm_target ||
    from_conda "rust-$FALLBACK_RUST" "rust=$FALLBACK_RUST" "rust-std-$WASM=$FALLBACK_RUST" ||
    fail "Please install Rust 1.$OLDEST_RUST_MINOR or later from https://rustup.rs, then: rustup target add $WASM"
}

# The program has to be of the very version that the crate is.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    from_cargo wasm-bindgen-cli "$version" ||
    fail "Please run: cargo install wasm-bindgen-cli --version $version"
}

need_site_tools() {
  need_rust
  need_wasm_bindgen
  has trunk || from_conda trunk-0.21.14 trunk=0.21.14 || from_cargo trunk 0.21.14 ||
    fail "Please install Trunk: https://trunkrs.dev"
  has wasm-opt || from_conda binaryen-121 binaryen=121 || from_cargo wasm-opt 0.116.1 ||
    fail "Please install binaryen, for its wasm-opt."
}

need_node_packages() {
  { has node && (($(node -p 'parseInt(process.versions.node)') >= 20)); } ||
    from_conda nodejs-22 nodejs=22 || fail "Please install Node.js 20 or later."
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    step "Installing the test packages"
    npm ci --no-audit --no-fund
  fi
}

find_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v google-chrome || command -v chromium || command -v chromium-browser)} &&
    has chromedriver && export CHROMIUM
}

need_chromium() {
  find_chromium || { from_apt chromium chromium-driver && find_chromium; } ||
    fail "Please install Chromium or Chrome, and chromedriver. CHROMIUM may name the browser's path."
}

need_firefox() {
  # conda-forge's build draws on the system's GTK and ALSA.
  has firefox || from_conda firefox firefox || fail "Please install Firefox."
  firefox --version >/dev/null 2>&1 || from_apt libgtk-3-0 libasound2 libdbus-glib-1-2 libx11-xcb1 ||
    fail "Firefox is installed but does not start. Run 'firefox --version' to see why."
  need geckodriver 0.37
}

# Writes the browsers' settings for wasm-bindgen-test, and prints the file's path.
webdriver_settings() {
  local file=$PWD/target/webdriver.json sandbox=
  # Chromium will not start as root with its sandbox on.
  ((EUID != 0)) || sandbox=', "--no-sandbox"'
  mkdir -p target
  cat >"$file" <<JSON
{ "goog:chromeOptions": {
  "binary": "$CHROMIUM",
  "args": ["--disable-background-networking", "--disable-component-update", "--no-first-run"$sandbox]
} }
JSON
  echo "$file"
}
