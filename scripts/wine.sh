# shellcheck shell=sh
# Gives scripts/test-windows a private desktop with Wine on it, and the means to drive a window.

: "${work:?source scripts/release.sh first}" "${target:?}"
screenshots="$target/wine-screenshots"

start_wine() {
    # Wine garbles Chinese paths in other locales, and would offer to download .NET and a browser.
    export LC_ALL=C.UTF-8 WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" WINEDEBUG=-all
    export WINEPREFIX="$work/wine"
    unset WAYLAND_DISPLAY

    Xvfb -displayfd 3 -screen 0 1400x1000x24 -noreset 3>"$work/display" 2>/dev/null &
    server=$!
    trap 'wineserver -k; wineserver -w; kill "$server"; rm -rf "$work"' EXIT
    expect "the X server" test -s "$work/display"
    DISPLAY=":$(cat "$work/display")"
    export DISPLAY
    openbox 2>/dev/null &

    wineboot --init 2>/dev/null
    winecfg -v win10
    mkdir -p "$screenshots"
    # A new Wine folder has none of the fonts that Windows comes with.
    cp /usr/share/fonts/truetype/wqy/wqy-microhei.ttc "$WINEPREFIX/drive_c/windows/Fonts"

    x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
        tests/wine/process_prng.c
    x86_64-w64-mingw32-gcc -o "$work/open_system_menu.exe" tests/wine/open_system_menu.c
}

# Waits for up to a minute until a command succeeds. The first argument says what that means.
expect() {
    description=$1
    shift

    deadline=$(($(date +%s) + 60))
    until "$@" 2>/dev/null; do
        if [ "$(date +%s)" -gt "$deadline" ]; then
            echo "Gave up waiting for $description." >&2
            screenshot failure
            exit 1
        fi
        sleep 0.3
    done
}

not() {
    ! "$@"
}

has_window() {
    window=$(xdotool search --onlyvisible --class wuzi.exe)
}

no_window() {
    ! has_window
}

find_window() {
    expect "a window" has_window
    xdotool windowactivate --sync "$window"
    sleep 2
}

# Opens a file as Explorer would.
open_window() {
    file=$1
    shift

    # Wine complains there of every sound, for want of a sound card.
    timeout 60 wine start /unix "$file" "$@" 2>/dev/null
    find_window
}

resize_window() {
    xdotool windowsize --sync "$window" "$1" "$2"
    sleep 2
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.3 click 1
}

close_window() {
    wmctrl -i -c "$window"
    expect "the window to close" no_window
    expect "the program to end" not is_running
}

is_running() {
    wine tasklist | grep -qi wuzi.exe
}

copies_moves() {
    xdotool key ctrl+c sleep 0.5
    [ "$(xclip -selection clipboard -out | tr -d ' \r\n')" = "$1" ]
}

expect_copied_moves() {
    expect "the moves $1 on the board" copies_moves "$1"
}

screenshot() {
    import -window root "$screenshots/$1.png"
}
