# For a tag: makes the packages, tries the zip on Windows, and drafts a release with them.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/gridwalk*.deb
            build/gridwalk*.tar.gz
            build/gridwalk*.zip
          if-no-files-found: error

  try-on-windows:
    needs: package
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - run: tests/windows/try_zip.ps1 (Get-Item packages/*.zip)
        shell: pwsh

  release:
    needs: try-on-windows
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" ./gridwalk* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
