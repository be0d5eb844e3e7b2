# A tag such as v0.1.0 builds the packages, checks them, and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-24.04
    container:
      image: debian:13
      # The check mounts /proc in its chroots.
      options: --privileged
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates gh git python3
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-packages build/packages
      - run: scripts/check-packages --packages build/packages
      - run: gh release create --draft --notes-file CHANGELOG.md "$GITHUB_REF_NAME" build/packages/*
        env:
          GH_TOKEN: ${{ github.token }}
