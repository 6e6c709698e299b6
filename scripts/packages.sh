#!/bin/sh
# Installs the Debian packages that a task needs and the machine lacks: build, ci, postgres,
# aarch64 or windows.
set -eu
case $1 in
build)
    wanted="ca-certificates cmake doctest-dev g++ libcctz-dev libfmt-dev libnuma-dev libpq-dev
        libquickfix-dev libssl-dev ninja-build openssl python3 python3-venv tzdata" ;;
ci) wanted="clang-16 clang-format-16 clang-tidy-16 git libclang-rt-16-dev microsocks
        tinyproxy-bin chromium chromium-driver" ;;
postgres) wanted="postgresql-15" ;;
aarch64) wanted="g++-aarch64-linux-gnu qemu-user" ;;
windows) wanted="g++-mingw-w64-x86-64-posix wine wine64" ;;
esac

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's" $wanted >&2
    exit 0
fi
missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" != 0 ]; then
    as_root=sudo
    command -v sudo >/dev/null || {
        echo "As root, run: apt-get install$missing" >&2
        exit 1
    }
fi
echo "Installing$missing"
apt="$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120"
$apt update
$apt install -y --no-install-recommends -o Dpkg::Use-Pty=0 $missing >/dev/null
