#!/bin/sh
# Starts Incarnum. It takes the options that `--help` lists.
self=$(command -p readlink -f "$0")
app=${self%/*}/app

# Linux's file managers run a script with no window, where nobody could read it or stop it.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ "${self##*.}" = sh ]; then
  for terminal in xdg-terminal-exec "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    # shellcheck disable=SC2086 # a program and its option
    command -v "${terminal% *}" >/dev/null && exec $terminal "$self"
  done
fi

# Having allowed this launcher, a Mac's user would otherwise be stopped again at each program in the folder.
[ "${self##*.}" = command ] && command -p xattr -d -r com.apple.quarantine "$app" 2>/dev/null

[ -t 0 ] || exec "$app/node" "$app/cli/main.js" "$@"

# Ctrl+C is for the server, and the window stays until that has backed up.
trap : INT
if [ -e "$app/node" ]; then
  "$app/node" "$app/cli/main.js" "$@" && exit
else
  echo "Incarnum cannot find its \"app\" folder. Unzip the whole download, and keep this file beside that folder."
fi
printf '\nIncarnum is not running, for the reason above. Press Enter to close. '
read -r _
exit 1
