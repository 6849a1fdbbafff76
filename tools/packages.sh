# shellcheck shell=bash
# Every Debian package that the project uses, by purpose. Source this file, then call `need PURPOSE...`.

declare -A packages=(
    [build]="g++ cmake ninja-build pkg-config ccache libsdl2-dev libtinyobjloader-dev libtinygltf-dev
             libmeshoptimizer-dev libpng-dev libsndfile1-dev libsamplerate0-dev liblz4-dev libcli11-dev
             libfmt-dev nlohmann-json3-dev libimgui-dev libboost1.81-dev libssl-dev libsqlite3-dev libpq-dev
             libsodium-dev libstb-dev"
    # One CMake option covers the tests and the benchmark programs, so this has the libraries of both.
    [test]="libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libb2-dev libopenmpt-dev
            libosmesa6-dev libgl1-mesa-dri xvfb xauth xdotool x11-apps python3 dosfstools mtools postgresql
            nginx-light openssl systemd"
    [bench]="love time"
    [format]="git clang-format"
    [lint]="clang-tidy-22 clang-22 shellcheck flake8 mypy lua-check"
    [sanitize]="clang libclang-rt-dev llvm"
    [cross]="qemu-user netpbm g++-arm-linux-gnueabi g++-mips-linux-gnu g++-powerpc-linux-gnu libretro-desmume mame
             desmume dolphin-emu mesa-vulkan-drivers"
    [ds]="gcc-arm-none-eabi libstdc++-arm-none-eabi-newlib libnewlib-arm-none-eabi python3"
    [n64]="g++-mips-linux-gnu python3"
    [gx]="g++-powerpc-linux-gnu"
    [web]="emscripten"
    [browser]="chromium netpbm"
    [package]="dpkg-dev file python3 man-db desktop-file-utils shared-mime-info"
    [node]="nodejs npm"
)

has_apt() { command -v apt-get >/dev/null; }

packages_for() {
    local purpose
    for purpose; do xargs -n1 <<<"${packages[$purpose]}"; done
}

missing_for() {
    packages_for "$@" | grep -vxFf <(dpkg-query -Wf '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p') || true
}

# Without apt there is no telling what is installed, so this says once what is needed and lets the tools complain.
name_packages() {
    local purpose
    mkdir -p build/named
    for purpose; do
        [ -e "build/named/$purpose" ] && continue
        echo "There is no apt here. For '$purpose', install what Debian calls: $(packages_for "$purpose" | xargs)" >&2
        touch "build/named/$purpose"
    done
}

need() {
    has_apt || { name_packages "$@"; return; }
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    mapfile -t missing < <(missing_for "$@")
    [ ${#missing[@]} -eq 0 ] && return
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || { echo "As root, run: apt-get install ${missing[*]}" >&2; exit 1; }
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}" >&2
    "${apt[@]}" update || true # One unreachable source need not stop the others from serving.
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >/dev/null
}

# What package-lock.json lists. Debian's npm would displace a Node.js from elsewhere, which comes with its own.
need_node_modules() {
    command -v npm >/dev/null || need node
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci >/dev/null
}

# The system's own Python, which sees the modules that apt installs. The first on PATH may not.
system_python() { command -p python3 -B "$@"; }
