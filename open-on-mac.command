#!/bin/sh
# Double-click this file to open the workbench on a Mac. / Double-cliquez sur ce fichier pour ouvrir l'atelier sur un Mac.
case $0 in */*) cd "${0%/*}/" || exit ;; esac

# The PATH may lack python.org's and Homebrew's folders.
IFS=:
places="$PATH:${WORKBENCH_PYTHONS-/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin}"
for place in $places; do
    # Apple's own is too old, or is a stub that opens an installer.
    [ "$place" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
    if "$place/python3" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$place/python3" run.py lab "$@"
    fi
done
echo "The workbench needs Python 3.11 or later. Install it from this page, then open this file again:"
echo "L'atelier demande Python 3.11 ou plus récent. Installez-le depuis cette page, puis rouvrez ce fichier :"
echo "    https://www.python.org/downloads/macos/"
exit 2
