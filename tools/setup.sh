#!/bin/sh
# tools/setup.sh GROUP...: installs what the groups need and this machine lacks, and is silent if
# that is nothing. It asks before using sudo, unless APSIS_INSTALL=yes.
set -eu
cd "$(dirname "$0")/.."

# Debian's packages. One written COMMAND=PACKAGE is not needed if the command came from elsewhere.
needs_of() {
    case $1 in
    play)
        echo cc=gcc libc6-dev cmake=cmake ninja=ninja-build pkg-config=pkg-config libsdl2-dev \
            libgles-dev libegl-dev libegl-mesa0 libgl1-mesa-dri libzip-dev libjansson-dev \
            libstb-dev libopenal-dev libvorbis-dev libexpat1-dev libwebp-dev fonts-inter
        ;;
    test) echo libcmocka-dev locales Xvfb=xvfb xauth=xauth xdotool=xdotool ;;
    lint) echo clang-format=clang-format clang-tidy=clang-tidy shellcheck=shellcheck node=nodejs npm=npm ;;
    web) echo emcc=emscripten esbuild=esbuild node=nodejs npm=npm ;;
    browser) echo chromium=chromium ;;
    bench) echo g++=g++ libopenvdb-dev libboost-dev libtbb-dev libode-dev ;;
    package) echo dpkg-shlibdeps=dpkg-dev file=file ;;
    fuzz) echo clang=clang libclang-rt-dev llvm-symbolizer=llvm ;;
    fresh) echo debootstrap ;;
    *)
        echo "setup: \"$1\" is not one of the groups: play, test, lint, web, browser, bench, package, fuzz, fresh" >&2
        exit 2
        ;;
    esac
}

has() {
    command -v "$1" >/dev/null
}

agreed() {
    [ "${APSIS_INSTALL:-}" = yes ] && return
    [ -t 0 ] || return
    printf 'Install them with sudo? [Y/n] ' >&2
    read -r answer || return
    case $answer in '' | [Yy]*) ;; *) return 1 ;; esac
}

install_packages() {
    echo "Apsis needs these packages: $*" >&2
    as_root=
    if [ "$(id -u)" != 0 ]; then
        if ! has sudo || ! agreed; then
            echo "Nothing was installed. Run this as root, then try again:" >&2
            echo "    apt-get update && apt-get install --no-install-recommends $*" >&2
            exit 1
        fi
        as_root=sudo
    fi
    echo "Installing them, which may take a few minutes..." >&2
    # One dead source in the list makes the update fail, though the rest are enough.
    $as_root apt-get update -qq || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "$@" >/dev/null
}

needs=
for group in "$@"; do
    needs="$needs $(needs_of "$group")"
done

if has apt-get && has dpkg-query; then
    installed=$(dpkg-query -W -f '${db:Status-Status}:${Package} ')
    missing=
    for need in $needs; do
        case $need in
        *=*) has "${need%=*}" || missing="$missing ${need#*=}" ;;
        *) case " $installed" in *" installed:$need "*) ;; *) missing="$missing $need" ;; esac ;;
        esac
    done
    # shellcheck disable=SC2086 # a word for each package
    [ -z "$missing" ] || install_packages $missing
else
    echo "This system has no apt, so nothing is installed for you. If a step below fails, install" >&2
    echo "your system's equivalents of these Debian packages:$(echo "$needs" | sed 's/[^ ]*=//g')" >&2
fi

case " $* " in *" play "*) tools/quickjs.sh install ;; esac

case $needs in
*npm=*)
    if ! cmp -s package-lock.json node_modules/.installed; then
        npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
        cp package-lock.json node_modules/.installed
    fi
    ;;
esac
