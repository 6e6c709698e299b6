#!/bin/bash
# Builds a user's project without warnings on the oldest and the newest toolchains, and has it trade
# over TLS. FOLDER is an empty one outside the checkout.
#
#   scripts/toolchains.sh install
#   scripts/toolchains.sh build FOLDER [TOOLCHAIN...]
#   scripts/toolchains.sh trade FOLDER [TOOLCHAIN...]
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
tools=$root/build-toolchains

# From conda-forge; the old compilers and libraries are Debian 12's. docs/install.md names them all.
# Each line is an environment of its own, since CMake brings another OpenSSL.
declare -A packages=(
    [gcc]="gxx_impl_linux-64=16.2.0"
    [clang]="clangxx=23.1.3 libcxx-devel=22.1.2"
    [libraries]="fmt=12.2.0 openssl=4.0.1"
    [new-cmake]="cmake=4.4.4"
    [old-cmake]="cmake=3.20.2"
)

install() {
    scripts/packages.sh build
    scripts/packages.sh ci
    for name in "${!packages[@]}"; do
        [ "$(cat "$tools/$name/pinned" 2>/dev/null)" != "${packages[$name]}" ] || continue
        command -v micromamba >/dev/null || {
            echo "The newest toolchains come from conda-forge, which needs micromamba on the PATH." >&2
            exit 1
        }
        echo "Installing ${packages[$name]}"
        rm -rf "${tools:?}/$name"
        micromamba create --yes --quiet --prefix "$tools/$name" \
            --override-channels --channel conda-forge ${packages[$name]}
        echo "${packages[$name]}" >"$tools/$name/pinned"
    done
    # The other libraries are Debian's. conda-forge's compilers bring their own C library, so they
    # must see these alone, and not all of /usr.
    mkdir -p "$tools"/debian/{include,lib}
    ln -sf /usr/include/{numa.h,numaif.h,cctz,postgresql} "$tools/debian/include"
    ln -sf /usr/lib/x86_64-linux-gnu/lib{numa,cctz,pq}.so "$tools/debian/lib"
}

# Sets `cmake` to the folder of that program, and `options` to its arguments.
choose() {
    local flags="-Wall -Wextra -Wpedantic -Werror"
    # Only GCC's warnings depend on optimisation, and `make test` has the old one's.
    options=(-GNinja -DCMAKE_BUILD_TYPE=None)
    case $1 in
    old-gcc) options+=(-DCMAKE_CXX_COMPILER=g++-12) ;;
    old-clang) options+=(-DCMAKE_CXX_COMPILER=clang++-16) ;;
    new-gcc)
        options=(-GNinja -DCMAKE_CXX_COMPILER="$tools/gcc/bin/x86_64-conda-linux-gnu-g++") ;;
    new-clang)
        # The packaged fmt and cctz were built for libstdc++.
        flags+=" -stdlib=libc++ -DFMT_HEADER_ONLY"
        options+=(-DCMAKE_CXX_COMPILER="$tools/clang/bin/clang++" -DFIXGEN_WITH_CCTZ=OFF) ;;
    *)
        echo "$1 is none of old-gcc, old-clang, new-gcc and new-clang" >&2
        exit 2 ;;
    esac
    if [[ $1 = new-* ]]; then
        # This linker cannot see what Debian's libpq needs in its turn; the loader can.
        options+=(-DCMAKE_PREFIX_PATH="$tools/libraries;$tools/debian"
            -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined)
    fi
    options+=(-DCMAKE_CXX_FLAGS="$flags")
    cmake=$tools/${1%-*}-cmake/bin
}

# As a user would, from a git URL. The repository holds the working tree, committed or not.
install_fixgen() {
    git init --quiet --bare "$folder/fixgen.git"
    local git=(git --git-dir="$folder/fixgen.git" --work-tree="$root")
    "${git[@]}" add --all
    "${git[@]}" -c user.name=nobody -c user.email=nobody@example.com commit --quiet -m Snapshot
    python3 -m venv "$folder/venv"
    "$folder/venv/bin/pip" install --quiet --disable-pip-version-check \
        "git+file://$folder/fixgen.git"
}

write_project() {
    fixgen init "$project" --dictionary dictionaries/example_venue.xml --namespace venue \
        --overlay tests/toolchains/overlay.toml >/dev/null
    cp tests/toolchains/formatting.cpp "$project"
    find runtime/include -name '*.hpp' ! -path '*/detail/*' -printf '#include <%P>\n' |
        sort >"$project/public_headers.hpp"
    cat tests/toolchains/formatting.cmake >>"$project/CMakeLists.txt"
}

build() {
    [ -d "$folder/venv" ] || install_fixgen
    [ -d "$project" ] || write_project
    local log=$project/build.log
    # -Werror covers neither CMake nor the linker.
    if ! { cmake -S "$project" -B "$project/build" "${options[@]}" &&
        cmake --build "$project/build" --parallel "${JOBS:-$(nproc)}" -- -k 0; } >"$log" 2>&1 ||
        grep -qE 'warning:|CMake.* Warning' "$log"; then
        cat "$log"
        exit 1
    fi
    if [[ $toolchain = new-* ]]; then
        for library in ssl fmt; do
            grep -qF "$tools/libraries/lib/lib$library.so" "$project/build/build.ninja" || {
                echo "The build did not take lib$library from $tools/libraries" >&2
                exit 1
            }
        done
    fi
    echo "$toolchain: no warnings from $(grep -m 1 -oP 'identification is \K.*' "$log")"
}

# A runtime without TLS refuses these settings.
trade() {
    local pem=$project/test/loopback.pem port
    if [ ! -f "$pem" ]; then
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -batch \
            -subj /CN=loopback -addext subjectAltName=DNS:loopback -keyout "$pem" -out "$pem" \
            2>/dev/null
        local keys="CertificateFile=$pem\nCertificationAuthoritiesFile=$pem"
        echo -e "$keys" >>"$project/test/server.cfg"
        echo -e "$keys\nServerName=loopback" >>"$project/test/client.cfg"
    fi
    port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    sed -i "s/Port=.*/Port=$port/" "$project"/test/*.cfg
    local log=$project/trade.log
    if ! "$project/ci.sh" >"$log" 2>&1 || ! grep -q '^received ExecutionReport' "$log"; then
        cat "$log"
        exit 1
    fi
    echo "$toolchain: traded over TLS"
}

case ${1-}:$# in
install:1) install ;;
build:[2-9] | trade:[2-9])
    step=$1
    folder=$(realpath "$2")
    shift 2
    [ $# -gt 0 ] || set -- {new,old}-{gcc,clang}
    for toolchain; do
        choose "$toolchain"
        project=$folder/$toolchain
        PATH=$folder/venv/bin:$cmake:$PATH "$step"
    done ;;
*)
    sed -n '5,7s/^# */usage: /p' "$root/scripts/toolchains.sh" >&2
    exit 2 ;;
esac
