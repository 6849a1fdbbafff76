#!/usr/bin/env bash
# Runs every linter, on the files given or on all that git does not ignore. ./dev lint sets it up first.
# With --format it lays out the C++ instead.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
source tools/packages.sh

all_files() {
    git ls-files --cached --others --exclude-standard | sort -u | grep -vxFf <(git ls-files --deleted)
}

# on PATTERN COMMAND... runs the command on the files whose paths match, if there are any.
on() {
    local chosen
    mapfile -t chosen < <(grep -P "$1" <<<"$files")
    [ ${#chosen[@]} -eq 0 ] || "${@:2}" "${chosen[@]}" || status=1
}

# tsc takes its files from tsconfig.json, and would ignore that if it were given any.
# shellcheck disable=SC2317
check_js_types() { node_modules/.bin/tsc; }

# Only src/system may call the PC's operating system, so that another needs only that folder written anew.
# shellcheck disable=SC2317
check_system_calls() {
    local headers='sys/|linux/|arpa/|net(db|inet)?[./]|(unistd|fcntl|poll|dirent|termios|pwd|spawn|pthread|dlfcn|ifaddrs|signal)\.h|csignal'
    local calls='mk[sd]temp|(gm|local)time_r|(un)?setenv|getenv|popen|fileno|realpath|renameat2?|usleep|nanosleep|strcasecmp'
    ! grep -HnP "#include <($headers)|\b($calls)\(|\"/(proc|dev|tmp)\b" "$@" | sed 's|$|  <- belongs in src/system|' | grep .
}

status=0
cpp='\.(cpp|hpp)$'
if [ "${1:-}" = --format ]; then
    files=$(all_files)
    on "$cpp" clang-format -i
    exit $status
fi

files=$(if [ $# -eq 0 ]; then all_files; else realpath --relative-to=. "$@"; fi) || exit 2
on "$cpp" clang-format --dry-run -Werror
on '^src/(?!system/|ports/(?!pc/|hosted/)).*\.[ch]pp$' check_system_calls
on '\.(ba)?sh$|^dev$|^\.ci/run$' shellcheck --external-sources
on '\.py$' system_python -m flake8
on '\.py$' system_python -m mypy --strict
on '\.js$' node_modules/.bin/eslint --max-warnings=0
on '^src/.*\.(js|ts)$' check_js_types
on '\.lua$' luacheck --quiet --no-color
on '\.cpp$' system_python tools/tidy.py build/pc
exit $status
