#!/bin/sh
# Puts the game and the editor in your applications menu, and has the game open .mazepack files.
# With --remove, undoes that.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
icon=$share/icons/hicolor/256x256/apps/mazeblocks.png
pack_type=$share/mime/packages/mazeblocks.xml

# The menu works without these programs, so a desktop may lack them.
tell_the_desktop() {
    update-mime-database "$share/mime" >/dev/null 2>&1 || true
    update-desktop-database "$share/applications" >/dev/null 2>&1 || true
}

case ${1:-} in
"") ;;
--remove)
    rm -f "$icon" "$pack_type" "$share/applications/mazeblocks.desktop" "$share/applications/mazeblocks-editor.desktop"
    tell_the_desktop
    echo "Maze Blocks is no longer in your applications menu."
    exit
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

mkdir -p "$share/applications" "$(dirname "$icon")" "$(dirname "$pack_type")"
cat "$here/lib/mime-type.xml" >"$pack_type"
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
tell_the_desktop
echo "Maze Blocks is in your applications menu. Run this again if you move its folder."
