# Runs the tests on three systems. A tag such as v3 also builds the downloads and publishes the page.
# For that, the repository's Pages source must be "GitHub Actions", and its github-pages environment must allow the tags.
name: Bomba

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: cargo test --locked

  downloads:
    if: github.ref_type == 'tag'
    needs: test
    # The Linux download needs a glibc as new as its builder's, so this is not the latest.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: packaging/windows && packaging/linux
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md target/dist/bomba{.html,-windows.zip,-linux.tar.gz}
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir site && cp target/dist/bomba.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  page:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
