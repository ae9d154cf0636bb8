# Sourced by play.sh, test.sh and the build script, with $root set to the checkout.
# `prepare FILE...` makes the private environment, if need be, and installs each requirements file.

venv=${FOURFOLD_VENV:-$root/.venv}
python=$venv/bin/python

fail() {
    echo "fourfold: $1" >&2
    # After a double click there is no terminal to read that in.
    if [ ! -t 2 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ -n "${with_message_box:-}" ]; then
        if command -v zenity; then zenity --error --no-markup --title Fourfold --text "$1"
        elif command -v kdialog; then kdialog --title Fourfold --error "$1"
        else xmessage -center "Fourfold: $1"
        fi >/dev/null 2>&1
    fi
    exit 1
}

is_recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1
}

make_environment() {
    for candidate in ${PYTHON:-} python3 python3.13 python3.12 python3.11 python3.14 python; do
        if is_recent "$candidate"; then
            rm -f "$venv"/*.installed "$venv"/bin/python* 2>/dev/null
            "$candidate" -m venv "$venv" >&2 && return
            fail "cannot make a Python environment in $venv. Is the folder writable? On Debian and Ubuntu, install python3-venv."
        fi
    done
    fail "Python 3.11 or newer is needed; get it from python.org or your package manager."
}

prepare() {
    # An upgrade of the system's Python can leave an environment that has lost its packages.
    "$python" -c 'import importlib.util as it, sys; sys.exit(not it.find_spec("pygame_gui"))' \
        </dev/null >/dev/null 2>&1 || make_environment
    for requirements in "$@"; do
        stamp=$venv/$(basename "$requirements").installed
        cmp -s "$root/$requirements" "$stamp" && continue
        echo "fourfold: installing $requirements; this happens once" >&2
        "$python" -m pip install --quiet --disable-pip-version-check -r "$root/$requirements" </dev/null >&2 ||
            fail "cannot install the packages in $requirements. The first start needs the internet."
        "$python" -m compileall -q "$root/game" >/dev/null  # So that the first start is quick too.
        cp "$root/$requirements" "$stamp"
    done
}
