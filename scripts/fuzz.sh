#!/bin/bash
# scripts/fuzz.sh SECONDS [NAME...]: runs the fuzzers that `sanitize.sh address fuzzers` has built.
# The one named `generator` needs atheris instead, and runs only if it is named.
# New inputs, logs and any failing input go to build-address/fuzz/.
set -eu
cd "$(dirname "$0")/.."
seconds=$1
shift
[ $# -gt 0 ] || set -- $(basename -s .cpp tests/fuzz/*.cpp)

# One input allocates little, so a small quarantine loses nothing. Leaks are reported at exit. To see
# where memory was allocated, run the fuzzer by hand on the failing input.
export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=4:max_uar_stack_size_log=16
export TMPDIR=/dev/shm LC_ALL=C
flags=(-max_total_time="$seconds" -seed=1 -timeout=25 -detect_leaks=0 -print_funcs=0)
TIMEFORMAT='time %R %U %S'

for name in "$@"; do
    if [ "$name" = generator ]; then
        .venv/bin/python -c 'import atheris' 2>/dev/null || {
            echo "The generator's fuzzer needs atheris: .venv/bin/pip install atheris" >&2
            exit 1
        }
        fuzzer=(.venv/bin/python tests/fuzz/generator.py -dict=tests/fuzz/generator.dict -max_len=600)
    else
        # With so many features, the entropic schedule would cost as much as the inputs do.
        fuzzer=("build-address/bin/fuzz_$name" -entropic=0 -max_len=2000)
    fi
    out=build-address/fuzz/$name
    mkdir -p "$out"
    {
        time "${fuzzer[@]}" "${flags[@]}" -artifact_prefix="$out-" "$out" "tests/fuzz/seeds/$name"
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
