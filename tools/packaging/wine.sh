#!/usr/bin/env bash
# The Windows build, made and played on Linux. It needs micromamba and these Debian packages:
# wine wine64 gcc-mingw-w64-x86-64-win32 xvfb xauth xdotool openbox
#
#   wine.sh build                              writes dist/windows/
#   wine.sh play [--scale PERCENT] [ARGUMENTS] runs the playtest on that archive, with the Python of
#                                              `run.py test`, on a 1920x1080 screen that Windows scales
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=${HARVEST_TABLE_WINE:-$PWD/build/wine}
python=$tools/python
export WINEPREFIX=$tools/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe="

# Wine needs a display, and a pipe: with its output in a file it hangs on a dialog.
windows() { timeout 1200 xvfb-run --auto-servernum wine "$@" </dev/null 2>&1 | cat; }

make_prefix() {
    local shim=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -f $shim ]] && return
    mkdir -p "$WINEPREFIX"
    windows wineboot --init
    windows winecfg -v win10
    x86_64-w64-mingw32-gcc -shared -o "$shim" tools/packaging/bcryptprimitives.c -ladvapi32
}

install_python() {
    [[ -f $python/python.exe ]] ||
        micromamba create --yes --quiet --prefix "$python" --platform win-64 --channel conda-forge python=3.11
    # pip judges a package's conditions by this system, so PyInstaller's needs on Windows are spelled out.
    local wanted
    wanted=$(cat requirements.txt && grep -E '^pyinstaller==' requirements-dev.txt &&
        printf '%s\n' pefile pywin32-ctypes)
    [[ -f $tools/installed.txt && $(<"$tools/installed.txt") == "$wanted" ]] && return
    rm -rf "$python/Lib/site-packages"
    python3 -m pip install --quiet --no-compile --target "$python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.11 --only-binary :all: --requirement <(echo "$wanted")
    echo "$wanted" >"$tools/installed.txt"
}

case ${1:-} in
build)
    make_prefix
    install_python
    WINEPATH="Z:$python;Z:$python/Library/bin" windows "$python/python.exe" -m PyInstaller \
        --noconfirm --clean --workpath "Z:$tools/work" --distpath dist/windows build.spec
    ;;
play)
    make_prefix
    shift
    percent=100
    if [[ ${1:-} == --scale ]]; then
        percent=${2:?--scale needs a percentage, such as 150}
        shift 2
    fi
    windows reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $((96 * percent / 100)) /f
    wineserver --wait # The scale is read as wine starts.
    .venv/bin/python -m tools.packaging.playtest dist/windows/*.zip --screen 1920x1080 "$@"
    ;;
*)
    echo "usage: wine.sh build | play [--scale PERCENT] [ARGUMENTS]" >&2
    exit 2
    ;;
esac
