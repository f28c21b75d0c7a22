name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A new push cancels the run before it, so an older commit is never published last.
concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

env:
  # Rust and the image are pinned, so that no new lint or renamed package stops publishing.
  RUSTUP_TOOLCHAIN: 1.95.0
  PARLOUR_LOCKED: "1"

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        part: [lint, tools, engine, package, wasm, site, browsers]
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: ./dev test ${{ matrix.part }}

  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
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
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
