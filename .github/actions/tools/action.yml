name: Tools
description: Installs Rust, and restores the tools that ./dev has fetched before.
runs:
  using: composite
  steps:
    - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      shell: bash
    # ./dev fetches the tools that the runner lacks through micromamba.
    - uses: mamba-org/setup-micromamba@v3
    - uses: actions/cache@v6
      with:
        path: |
          ~/.cache/parlour
          ~/.cargo/registry
        key: locked-tools-${{ github.job }}-${{ matrix.part }}-${{ hashFiles('Cargo.lock', 'tools/install.sh') }}
