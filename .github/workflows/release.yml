# Publishes the downloads when a tag such as v1.2.3 is pushed. docs/releases.md has the steps.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - name: Check that Cargo.toml has the tag's version, and this repository for cargo binstall
        run: |
          cargo metadata --no-deps --format-version 1 |
            jq -r '.packages[] | select(.name == "cowbell") | "v\(.version) \(.repository)"' |
            diff - <(echo "$GITHUB_REF_NAME $GITHUB_SERVER_URL/$GITHUB_REPOSITORY")
      - run: cargo test --locked --workspace

  linux-windows-site:
    needs: test
    runs-on: ubuntu-latest
    # scripts/test-windows is written for Debian 12.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: scripts/test-windows
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist site x86_64-unknown-linux-gnu x86_64-pc-windows-gnu
      - run: scripts/test-archive target/dist/*linux*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: linux-windows-site
          path: target/dist

  macos:
    needs: test
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable && rustup target add x86_64-apple-darwin
      - run: cargo xtask dist aarch64-apple-darwin x86_64-apple-darwin
      - run: scripts/test-archive target/dist/*aarch64*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: target/dist

  publish:
    needs: [linux-windows-site, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: built
      - name: Publish, with this version's part of the changelog
        run: |
          cat built/*/SHA256SUMS > SHA256SUMS
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { wanted = $2 == version; next } wanted' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md built/*/cowbell-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
