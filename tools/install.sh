# shellcheck shell=bash
# Finds the tools that ./dev needs. The user's own come first, if their versions will do; the rest are
# installed into their cache folder, by version, so that a second clone pays nothing.

readonly CACHE=${PARLOUR_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour}
readonly WASM=wasm32-unknown-unknown
readonly OLDEST_RUST=1.88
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

# Puts the folder NAME of the cache on PATH, if its installation finished.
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

# Builds CRATE at VERSION into the cache, with any further options for Cargo. It is not optimised,
# which takes a quarter of the time.
from_cargo() {
  local name=$1-$2 log=$CACHE/$1.log
  local install=(cargo install --root "$CACHE/$name" "$1" --version "$2" --debug --config profile.dev.debug=false "${@:3}")
  use_cached "$name" && return
  step "Building $1 $2 (about a minute, once)"
  mkdir -p "$CACHE"
  if ! "${install[@]}" --locked 2>&1 | tee "$log" >&2; then
    # A registry may lack a version that a published lock file names. A site that is to be published
    # is only built with the locked ones.
    [[ -z ${PARLOUR_LOCKED:-} ]] && grep -q 'failed to select a version' "$log" || return 1
    step "Trying again with the newest versions that $1 allows"
    "${install[@]}" || return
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

# Prints the version that PROGRAM gives for itself, or nothing.
version_of() {
  "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p || true
}

# Whether PROGRAM is there, at version OLDEST or later.
at_least() {
  local version
  version=$(version_of "$1")
  [[ -n $version ]] && printf '%s\n' "$2" "$version" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

# Stops, and says which PROGRAM was found and what is WANTED.
lacking() {
  local version
  version=$(version_of "$1")
  fail "${version:+$(command -v "$1") is version $version. }Please install $2, or micromamba so that ./dev can fetch it."
}

# A linter must be of exactly this SERIES, or a new release's warnings could stop the site being
# published.
need_linter() {
  local program=$1 series=$2
  [[ $(version_of "$program") == "$series".* ]] || from_conda "$program-$series" "$program=$series" ||
    lacking "$program" "$program $series"
}

rust_will_do() {
  has cargo && at_least rustc "$OLDEST_RUST" && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]]
}

add_wasm_target() {
  has rustup || return 1
  step "Adding the $WASM target with rustup (two minutes at most)"
  within 120 rustup target add "$WASM" && rust_will_do
}

need_rust() {
  rust_will_do || use_cached "rust-$FALLBACK_RUST" || add_wasm_target ||
    from_conda "rust-$FALLBACK_RUST" "rust=$FALLBACK_RUST" "rust-std-$WASM=$FALLBACK_RUST" ||
    fail "Please install Rust $OLDEST_RUST or later from https://rustup.rs, then: rustup target add $WASM"
}

# The wasm-bindgen program must have exactly the same version as the crate.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(version_of wasm-bindgen) == "$version" ]] ||
    from_cargo wasm-bindgen-cli "$version" ||
    fail "Please run: cargo install wasm-bindgen-cli --version $version"
}

need_trunk() {
  at_least trunk 0.21.14 || from_conda trunk-0.21.14 trunk=0.21.14 || from_cargo trunk 0.21.14 ||
    lacking trunk "Trunk 0.21.14 or later"
}

# An old one, such as Debian 12's, writes a wasm that dies with "failed to grow table".
need_wasm_opt() {
  at_least wasm-opt 116 || from_conda binaryen-121 binaryen=121 || from_cargo wasm-opt 0.116.1 ||
    lacking wasm-opt "binaryen 116 or later"
}

# It must match the version of wasm_split_helpers in Cargo.toml, and can't report its own.
need_wasm_split() {
  from_cargo wasm_split_cli_support 0.2.4 --features build-binary ||
    fail "wasm-split-cli could not be built."
}

# What Trunk needs to build the site as one wasm.
need_site_tools() {
  need_rust
  need_wasm_bindgen
  need_trunk
}

need_node() {
  at_least node 20 || from_conda nodejs-22 nodejs=22 || lacking node "Node.js 20 or later"
}

need_node_packages() {
  need_node
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    step "Installing the test packages"
    npm ci --no-audit --no-fund
  fi
}

# A chromedriver only drives the browser of its own major version.
find_chromium() {
  local name browser driver
  driver=$(version_of chromedriver)
  for name in "${CHROMIUM:-google-chrome}" "${CHROMIUM:-chromium}" "${CHROMIUM:-chromium-browser}"; do
    browser=$(version_of "$name")
    if at_least "$name" 123 && [[ ${browser%%.*} == "${driver%%.*}" ]]; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

need_chromium() {
  find_chromium || { from_apt chromium chromium-driver && find_chromium; } ||
    fail "Please install Chromium or Chrome 123 or later, and the chromedriver of that version. CHROMIUM may name the browser's path."
}

# The same browser without its windows and toolbars, which runs the site's tests a third faster.
want_chromium_shell() {
  has chromium-headless-shell || from_apt chromium-headless-shell || return 0
  CHROMIUM_SHELL=$(command -v chromium-headless-shell)
  export CHROMIUM_SHELL
}

need_firefox() {
  at_least firefox 128 || from_conda firefox firefox || lacking firefox "Firefox 128 or later"
  # conda-forge's build needs the system's GTK and ALSA. ALSA is libasound2t64 from Ubuntu 24.04
  # and Debian 13 on, and libasound2 before.
  local libraries=(libgtk-3-0 libdbus-glib-1-2 libx11-xcb1)
  firefox --version >/dev/null 2>&1 ||
    from_apt "${libraries[@]}" libasound2t64 || from_apt "${libraries[@]}" libasound2 ||
    fail "Firefox is installed but does not start. Run 'firefox --version' to see why."
  at_least geckodriver 0.36 || from_conda geckodriver-0.37 geckodriver=0.37 ||
    lacking geckodriver "geckodriver 0.36 or later"
}

has_webkit() {
  has WebKitWebDriver && has Xvfb
}

# Whether WebKit is available, which is only on Linux. In CI it is required.
want_webkit() {
  has_webkit && return
  # The driver's package is webkitgtk-webdriver from Ubuntu 26.04 on.
  { from_apt webkit2gtk-driver xvfb || from_apt webkitgtk-webdriver xvfb; } && has_webkit && return
  [[ -z ${CI:-} ]] || fail "WebKit could not be installed, and CI may not skip it."
  step "Skipping WebKit, which needs WebKitWebDriver and Xvfb (Debian's webkit2gtk-driver and xvfb)"
  return 1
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
