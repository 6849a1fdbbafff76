#!/usr/bin/env bash
# fuzz.sh SECONDS NAME runs one fuzzer, which ./dev fuzz has built, and prints a line about it.
# For 0 seconds it makes a few runs from the seeds alone, with libFuzzer's own seed fixed.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=$1
name=$2
corpus=build/fuzz/$name
log=build/fuzz/$name.log
length=(-max_total_time="$seconds")
if [ "$seconds" -eq 0 ]; then
    corpus=build/fuzz/$name.brief
    length=(-seed=1 -runs=3000 -reload=0)
    rm -rf "$corpus"
fi
mkdir -p "$corpus"

# The entropic schedule of clang 14 takes three times as long as the larger fuzzers themselves.
if UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=handle_abort=1 "build/sanitize/fuzz_$name" --seeds="$corpus" "$corpus" \
    "${length[@]}" -entropic=0 -timeout=60 -print_funcs=0 -dict=tests/fuzz/words.dict \
    -artifact_prefix="build/fuzz/$name-" >"$log" 2>&1; then
    awk -v name="$name" '$2 == "DONE" { printf "%-8s %9d runs %6d edges\n", name, substr($1, 2), $4 }' "$log"
else
    grep -av '^#[0-9]' "$log" | tail -n 80 >&2
    echo "$name FAILED. To see it again: WS64_FUZZ_TALK=1 build/sanitize/fuzz_$name $(sed -n 's/.*Test unit written to //p' "$log" | tail -n 1)" >&2
    exit 1
fi
