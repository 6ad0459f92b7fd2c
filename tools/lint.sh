#!/bin/sh
# tools/lint.sh BUILD [FILE.c...]: every check that needs no compiling. BUILD holds CMake's
# compile_commands.json. Naming files limits clang-tidy, the slow one, to those.
set -eu
cd "$(dirname "$0")/.."
build=$1
shift

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

failed=
check() {
    echo "lint: $1"
    name=$1
    shift
    "$@" || failed="$failed $name"
}

formatting() {
    files '*.c' '*.h' '*.cpp' '*.js' ':!tests/data' | xargs -0 clang-format --dry-run --Werror
}

shell_scripts() {
    files '*.sh' .ci/run | xargs -0 shellcheck
}

# Without carets, clang does not print its count of the warnings that it hid in system headers.
analysis() {
    [ $# -gt 0 ] || set -- '*.c'
    files "$@" | xargs -0 -n 4 -P "$(nproc)" clang-tidy -p "$build" --quiet \
        --extra-arg=-fno-caret-diagnostics --extra-arg=-w
}

peers() {
    clang-tidy --quiet bench/peers.cpp -- -std=c++17 -w -fno-caret-diagnostics
}

# OpenVDB's headers make this one file slow, so it starts first and runs beside the rest.
if [ $# = 0 ]; then
    peers &
    peers_job=$!
fi
check floors tools/check_floors.sh
check clang-format formatting
check shellcheck shell_scripts
check eslint node_modules/.bin/eslint --max-warnings 0
check tsc node_modules/.bin/tsc
check clang-tidy analysis "$@"
[ $# -gt 0 ] || check peers wait "$peers_job"

if [ -n "$failed" ]; then
    echo "lint failed:$failed" >&2
    exit 1
fi
