#!/bin/sh
# Puts Lua's release tarball in build/downloads, taking it from the distribution's source package.
# apt works from private lists and folders, so this needs no root and changes nothing on the machine.
set -eu

tarball=lua-5.4.4.tar.gz
sha256=164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61
downloads=$(cd "$(dirname "$0")/.." && pwd)/build/downloads

is_the_release() { [ -f "$1" ] && [ "$(sha256sum <"$1")" = "$sha256  -" ]; }

fail() {
    echo "get_lua.sh: $1. Put $tarball in $downloads yourself, or let CMake download it." >&2
    exit 1
}

is_the_release "$downloads/$tarball" && exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/sources" "$work/lists/partial" "$work/cache" "$downloads"

# Only the distribution's own lists: a third party's may have no sources.
# shellcheck source=/dev/null
distribution=$(. /etc/os-release && echo "$ID")
one_line=/etc/apt/sources.list
deb822=/etc/apt/sources.list.d/$distribution.sources
[ -f "$one_line" ] && sed -n 's/^deb[[:space:]]/deb-src /p' "$one_line" >"$work/sources/own.list"
[ -f "$deb822" ] && sed 's/^Types:.*/Types: deb-src/' "$deb822" >"$work/sources/own.sources"

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

cd "$work"
private_apt update || fail "apt could not read the distribution's source lists"
private_apt source --download-only lua5.4 >/dev/null || fail "apt could not download the source of lua5.4"
is_the_release lua5.4_5.4.4.orig.tar.gz || fail "this distribution's lua5.4 is not the 5.4.4 release"
mv lua5.4_5.4.4.orig.tar.gz "$downloads/$tarball"
