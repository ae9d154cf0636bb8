#!/bin/sh
# Builds dist/Fourfold, a folder that runs with no Python on the machine.
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
. "$root/tools/release/environment.sh"
prepare requirements.txt tools/release/requirements-build.txt
cd "$root" && exec "$python" -m PyInstaller --noconfirm --log-level WARN tools/release/fourfold.spec
