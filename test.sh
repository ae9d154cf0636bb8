#!/bin/sh
# Runs the tests, which need no display. Arguments go to pytest.
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
. "$root/tools/release/environment.sh"
prepare requirements.txt tests/requirements-test.txt
cd "$root" && exec "$python" -m pytest -q -n auto --maxprocesses 4 --dist worksteal "$@"
