name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # The image and Rust are pinned, so that no new lint or renamed package stops publishing.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      # ./dev fetches the tools that the runner lacks through micromamba.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/parlour
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/install.sh') }}
      - run: ./dev test
      - run: ./dev build
      # GitHub offers this as a zip on the run's page, for hosting without Rust.
      - uses: actions/upload-artifact@v7
        with:
          name: parlour-site
          path: dist
          if-no-files-found: error
      # Without its address the site still works, and a link to it previews with no picture.
      - name: Give the page its address
        continue-on-error: true
        env:
          GH_TOKEN: ${{ github.token }}
        run: tools/set-address.sh "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
