#!/bin/sh
# scripts/sanitize.sh address|thread TARGET...: builds with Clang in build-address/ or build-thread/.
# The first adds UBSan, and the coverage that the fuzzers steer by.
set -eu
cd "$(dirname "$0")/.."
folder=build-$1
case $1 in
address) sanitizers=address,undefined,fuzzer-no-link level=-O1 ;;
thread) sanitizers=thread level=-O0 ;;
esac
shift
test -f "$folder/build.ninja" ||
    cmake -S . -B "$folder" -G Ninja -DFIXGEN_DEVELOPER=ON -DCMAKE_CXX_COMPILER=clang++-16 \
        -DCMAKE_CXX_FLAGS_RELEASE=$level -DFIXGEN_SANITIZE=$sanitizers >/dev/null
cmake --build "$folder" --parallel "$(nproc)" --target "$@"
