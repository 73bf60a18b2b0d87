# Checks each push. A tag such as v2.1.0 also publishes the archives and the image.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Exact, so that a new lint cannot block a release.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  archive:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target "$TARGET"
      - name: Check that the tag is the version in Cargo.toml
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - if: matrix.target == 'aarch64-unknown-linux-gnu'
        run: sudo apt-get update && sudo apt-get install -y gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: packaging/build-archive "$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/archives
          if-no-files-found: error

  # It publishes what has been built. A target that failed still fails the run.
  publish:
    if: ${{ !cancelled() && needs.check.result == 'success' && needs.archive.result != 'skipped' }}
    needs: [check, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - name: Publish the archives
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md archives/*
      - uses: docker/setup-buildx-action@v4
      - name: Publish an image of the Linux binaries, and a compose.yaml that uses it
        run: |
          shopt -s nullglob
          mkdir -p binaries/empty
          platforms=()
          for pair in x86_64:amd64 aarch64:arm64; do
            for archive in archives/*-"${pair%:*}"-unknown-linux-gnu.tar.gz; do
              mkdir "binaries/${pair#*:}"
              tar -xzf "$archive" --strip-components 1 -C "binaries/${pair#*:}"
              platforms+=(--platform "linux/${pair#*:}")
            done
          done
          ((${#platforms[@]})) || exit 0
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx build --push "${platforms[@]}" --build-context binaries=binaries \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
            --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" .
          sed "s|build: .*|image: $image:latest|" compose.yaml >archives/compose.yaml
          gh release upload "$GITHUB_REF_NAME" archives/compose.yaml
