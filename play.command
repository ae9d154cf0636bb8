#!/bin/sh
# For a double click on macOS. Set-up shows in the Terminal window, which then closes.
cd -- "$(dirname -- "$0")" && ./play.sh --version || exit
nohup ./play.sh "$@" >/dev/null 2>&1 &
nohup osascript -e 'delay 0.5' \
    -e "tell application \"Terminal\" to close (every window whose tty is \"$(tty)\")" >/dev/null 2>&1 &
