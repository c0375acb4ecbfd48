#!/bin/sh
# Puts the game and the editor in your applications menu. With --remove, takes them out again.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
icon=$share/icons/hicolor/256x256/apps/mazeblocks.png

case ${1:-} in
"") ;;
--remove)
    rm -f "$icon" "$share/applications/mazeblocks.desktop" "$share/applications/mazeblocks-editor.desktop"
    echo "Maze Blocks is no longer in your applications menu."
    exit
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

mkdir -p "$share/applications" "$(dirname "$icon")"
cat "$here/mazeblocks.png" >"$icon"
# A desktop entry escapes a path twice: as an argument, then as a value.
# shellcheck disable=SC2016
folder=$(printf %s "$here" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
for name in mazeblocks mazeblocks-editor; do
    while IFS= read -r line; do
        case $line in
        # Through sh, as GNOME looks for the program itself without undoing %%.
        Exec=*) printf 'Exec=sh -c "exec \\\\"\\\\$@\\\\"" sh "%s/%s"%s\n' "$folder" "$name" "${line#"Exec=$name"}" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$here/lib/$name.desktop" >"$share/applications/$name.desktop"
done
echo "Maze Blocks is in your applications menu. Run this again if you move its folder."
