#!/bin/sh
# Installs MinGW-w64 and Wine, and gathers the libraries for Windows in build-windows-libraries:
# conda-forge's OpenSSL, and this machine's headers of fmt and doctest.
set -eu
cd "$(dirname "$0")/.."
folder=$PWD/build-windows-libraries
scripts/packages.sh build
scripts/packages.sh windows
[ ! -f "$folder/complete" ] || exit 0

command -v micromamba >/dev/null || {
    echo "OpenSSL for Windows comes from conda-forge, which needs micromamba on the PATH." >&2
    echo "Install micromamba, and run this again." >&2
    exit 1
}
rm -rf "$folder"
# Its dependencies are Microsoft's C runtime, of which Wine has its own.
micromamba create --yes --quiet --prefix "$folder" --platform win-64 --no-deps \
    --override-channels --channel conda-forge openssl=3

cp -R /usr/include/fmt /usr/include/doctest "$folder/Library/include"
mkdir -p "$folder/Library/lib/cmake/fmt"
cat >"$folder/Library/lib/cmake/fmt/fmt-config.cmake" <<'END'
if(NOT TARGET fmt::fmt)
  add_library(fmt::fmt INTERFACE IMPORTED)
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
endif()
END
touch "$folder/complete"
