name: Test, then publish the tablet build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Runs of one branch take turns, so an older commit is never published over a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref != 'refs/heads/main' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, the test command installs all three browsers itself. Ubuntu has two only as snaps.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  build:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py web build/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
