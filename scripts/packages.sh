# shellcheck shell=sh
# Installs the Debian or Ubuntu packages that the other scripts need. They source this file from the
# top of the checkout.

# The game loads these libraries at run time, so dpkg-shlibdeps cannot detect them.
run_time_packages="libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
libwayland-client0 libwayland-egl1 libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri"

# Installs those of the named Debian or Ubuntu packages that are missing.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. There it would be: $*" >&2
        return
    fi
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing what is missing:$missing" >&2
    as_root="env"
    [ "$(id -u)" = 0 ] || as_root="sudo"
    "$as_root" apt-get update -qq
    # shellcheck disable=SC2086 # one word for each package
    "$as_root" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

# Installs what building and running the game need, and the named packages too.
prepare() {
    PATH="$PATH:$HOME/.cargo/bin"
    if ! command -v cargo >/dev/null; then
        echo "Rust is not installed. Get version 1.95 or later from https://rustup.rs, and run this again." >&2
        exit 1
    fi
    # shellcheck disable=SC2086 # one word for each package
    install_missing gcc libc6-dev $run_time_packages "$@"
}
