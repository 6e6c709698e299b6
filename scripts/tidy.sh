#!/bin/bash
# Runs clang-tidy on every unit of build/, and on those that only build-windows/ has. Both must have
# been built, for their generated headers. The runtime's files and its tests are seen through the
# units that include them, a folder each.
set -euo pipefail
cd "$(dirname "$0")/.."

# All but generated tables and Windows' resources.
units_of() {
    sed -n 's/^  "file": "\(.*\)",\?$/\1/p' "$1/compile_commands.json" |
        grep -v -e _generated/ -e '\.rc$' | sort -u
}

tidy() {
    xargs -d '\n' -P "${JOBS:-$(nproc)}" -n 1 clang-tidy-16 --quiet --config-file=.clang-tidy \
        --checks=-bugprone-suspicious-include "$@"
}

units_of build | tidy -p build

# Clang does not find the C++ headers of Debian's MinGW by itself.
target=x86_64-w64-mingw32
headers=$($target-g++-posix -print-file-name=include/c++)
units_of build-windows | grep -vxFf <(units_of build | sed "s,^$PWD/build/,$PWD/build-windows/,") |
    tidy -p build-windows --extra-arg={--target=$target,-nostdinc++} \
        --extra-arg=-isystem"$headers"{,/$target,/backward}
