#!/bin/sh
# run.sh BUILD SECONDS [READER...]: fuzzes those readers, or all, and stops at the first finding.
# What it has learnt stays in BUILD/corpus for the next run.
set -eu
build=$1
seconds=$2
shift 2
fuzz=$build/tests/fuzz/fuzz
# shellcheck disable=SC2046 # a word for each reader
[ $# -gt 0 ] || set -- $("$fuzz")

export UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=malloc_context_size=6:quarantine_size_mb=32
export LSAN_OPTIONS="suppressions=tests/fuzz/foreign_leaks.txt:print_suppressions=0"
for reader in "$@"; do
    mkdir -p "$build/corpus/$reader" "$build/findings/$reader"
    echo "Fuzzing $reader for $seconds s"
    FUZZ_READER=$reader FUZZ_SOW=$build/corpus/$reader "$fuzz" "$build/corpus/$reader" \
        -max_total_time="$seconds" -timeout=30 -entropic_scale_per_exec_time=1 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix="$build/findings/$reader/"
done
