#!/bin/sh
# Starts Fourfold, setting up a private environment on first use.
root=$(CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || printf %s "$0")")" && pwd)
with_message_box=yes
. "$root/tools/release/environment.sh"
prepare requirements.txt
case " $* " in *" --speak "*) prepare tools/release/requirements-speech.txt ;; esac
exec "$python" "$root/main.py" "$@"
