# shellcheck shell=sh
# What the scripts that build a release share. They source this file from the top of the checkout.

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
target="${CARGO_TARGET_DIR:-target}"
# The finished packages go here.
dist="$target/dist"
mkdir -p "$dist"
dist=$(cd "$dist" && pwd)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022

print_licences() {
    cat LICENSE
    printf '\n\nThe fonts are subsets of Noto CJK, under this licence.\n\n'
    cat assets/fonts/OFL.txt
}

# Prints a file with the version in place of each @VERSION@.
print_with_version() {
    sed "s/@VERSION@/$version/g" "$1"
}

# Builds the game for Linux, and lays it out in the named folder as it would be in /usr.
build_linux_tree() {
    cargo build --locked --release
    install -Ds -t "$1/bin" "$target/release/wuzi" "$target/release/pbrain-wuzi"

    share="$1/share"
    install -Dm 644 -t "$share/applications" assets/linux/wuzi.desktop
    install -Dm 644 -t "$share/metainfo" assets/linux/org.wuzi.Wuzi.metainfo.xml
    install -Dm 644 assets/linux/mime-types.xml "$share/mime/packages/wuzi.xml"
    install -Dm 644 -t "$share/icons/hicolor/scalable/apps" assets/wuzi.svg
    install -Dm 644 -t "$share/icons/hicolor/128x128/apps" assets/wuzi.png
    mkdir -p "$share/doc/wuzi"
    print_licences >"$share/doc/wuzi/copyright"

    "$1/bin/wuzi" write-help --out "$work/help"
    gzip -9n "$work/help/"*.6
    install -Dm 644 -t "$share/man/man6" "$work/help/"*.6.gz
    install -Dm 644 -t "$share/bash-completion/completions" "$work/help/"*.bash
    install -Dm 644 -t "$share/fish/vendor_completions.d" "$work/help/"*.fish
    install -Dm 644 -t "$share/zsh/site-functions" "$work/help/"_*
}
