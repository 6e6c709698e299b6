# Runs the steps of .ci/run's checks. Tests spend much of their time waiting, so the compile steps go
# ahead in a second lane, which gets only the processor time that the tests leave.

scratch=$(mktemp -d)
# Every process of this run inherits it, even a server that has detached itself.
export FIXGEN_CI_RUN=$scratch
lane=

has_step() {
    declare -F "$1" >/dev/null
}

step() {
    has_step "$1" || return 0
    echo "== ${1/_/ }, after $SECONDS s"
    "$1"
}

# Interrupts first, which lets pytest stop its servers and remove their files.
clean_up() {
    local marker=FIXGEN_CI_RUN=$scratch signal left
    unset FIXGEN_CI_RUN
    [ -z "$lane" ] || kill "$lane" 2>/dev/null || true
    for signal in INT TERM KILL; do
        for attempt in {1..25}; do
            left=$(grep -lsxzF "$marker" /proc/[0-9]*/environ | cut -d/ -f3) || true
            [ -n "$left" ] || break 2
            [ "$attempt" -gt 1 ] || kill -s "$signal" $left 2>/dev/null || true
            sleep 0.2
        done
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

# The log holds only the latest step's output, which after a failure is the one to show.
compile_lane() {
    local self=$BASHPID
    chrt --idle --pid 0 "$self" || renice -n 19 -p "$self"
    for check; do
        step "compile_$check" >"$scratch/lane.log" 2>&1
        has_step "compile_$check" || continue
        echo "== compile $check passed, after $SECONDS s"
        touch "$scratch/$check.compiled"
    done
}

fail_if_lane_failed() {
    if [ -z "$lane" ] || kill -0 "$lane" 2>/dev/null; then
        return
    fi
    local status=0
    wait "$lane" || status=$?
    lane=
    if [ "$status" != 0 ]; then
        cat "$scratch/lane.log"
        echo "== $(head -n 1 "$scratch/lane.log" | cut -c 4- | cut -d, -f1) failed" >&2
        exit "$status"
    fi
}

run_checks() {
    local check
    for check; do
        has_step "run_$check" || has_step "compile_$check" || {
            echo "There is no check named $check" >&2
            exit 2
        }
    done
    # The quickest verdict comes first, and has the machine to itself.
    if [ "$1" = tests ]; then
        step run_tests
        shift
    fi
    for check; do
        step "install_$check"
    done
    if [ $# -gt 1 ]; then
        compile_lane "$@" </dev/null &
        lane=$!
    elif [ $# = 1 ]; then
        step "compile_$1"
        touch "$scratch/$1.compiled"
    fi
    for check; do
        fail_if_lane_failed
        while has_step "compile_$check" && [ ! -e "$scratch/$check.compiled" ]; do
            sleep 1
            fail_if_lane_failed
        done
        step "run_$check"
    done
    echo "== all checks passed, after $SECONDS s"
}
