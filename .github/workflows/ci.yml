name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        stage: [static, unit, package, verify, browser]
    runs-on: ubuntu-latest
    # Debian, because .ci/run installs Chromium and Firefox ESR from its packages.
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      # One test installs the package from this checkout, which another user owns in the container.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run ${{ matrix.stage }}
