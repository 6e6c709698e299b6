#!/bin/bash
# scripts/fuzz.sh SECONDS [NAME...]: runs the fuzzers that `sanitize.sh address fuzzers` has built.
# New inputs, logs and any failing input go to build-address/fuzz/.
set -eu
cd "$(dirname "$0")/.."
seconds=$1
shift
[ $# -gt 0 ] || set -- $(ls tests/fuzz/seeds)

# One input allocates little, so a small quarantine loses nothing. Leaks are reported at exit. To see
# where memory was allocated, run the fuzzer by hand on the failing input.
export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=4:max_uar_stack_size_log=16
export TMPDIR=/dev/shm LC_ALL=C
# With so many features, the entropic schedule costs more than the inputs do.
flags=(-max_total_time="$seconds" -seed=1 -timeout=25 -max_len=2000 -entropic=0 -detect_leaks=0
    -print_funcs=0)
TIMEFORMAT='time %R %U %S'

for name in "$@"; do
    out=build-address/fuzz/$name
    mkdir -p "$out"
    {
        time "build-address/bin/fuzz_$name" "${flags[@]}" -artifact_prefix="$out-" "$out" \
            "tests/fuzz/seeds/$name"
    } >"$out.log" 2>&1 || {
        tail -n 60 "$out.log"
        exit 1
    }
    awk -v name="$name" '
        $2 == "DONE" { inputs = substr($1, 2); edges = $4 }
        $1 == "time" { wall = $2; cpu = $3 + $4 }
        END {
            printf "%s: %.0f inputs in %.0f s, %.0f for each CPU-second; %d edges covered\n",
                name, inputs, wall, inputs / cpu, edges
        }' "$out.log"
done
