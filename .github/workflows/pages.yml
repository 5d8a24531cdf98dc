# Publishes the static site. In the repository's settings, set Pages' source to GitHub Actions.
# To link to a server for rooms, put its address in the repository variable ROOMS_URL.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask site ${ROOMS_URL:+--rooms-url "$ROOMS_URL"}
        env:
          ROOMS_URL: ${{ vars.ROOMS_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
