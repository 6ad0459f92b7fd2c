#!/bin/sh
# Tries the README's two commands on a minimal Debian that has only git, make and certificates. It
# is made from this machine's own apt mirror, and gets a clone of the current commit.
set -eu
cd "$(dirname "$0")/.."

if [ "$(id -u)" != 0 ]; then
    echo "Making a Debian system needs root: sudo make fresh-test" >&2
    exit 1
fi

# shellcheck disable=SC2016 # these are apt's own variables
source=$(apt-get indextargets --format '$(CODENAME) $(REPO_URI)' 'Label: Debian' |
    grep -v '^[^ ]*-' | head -n 1)
if [ -z "$source" ]; then
    echo "apt knows no Debian mirror here. On Debian, run apt-get update first." >&2
    exit 1
fi

root=$(mktemp -d "${TMPDIR:-/var/tmp}/apsis-fresh-XXXXXX")
trap 'rm -rf --one-file-system "$root"' EXIT
trap 'exit 1' INT TERM
chmod 755 "$root"

# Mounts are made in a namespace of their own, so none can outlive the test.
echo "Making a minimal Debian in $root"
unshare --mount debootstrap --variant=minbase --include=git,make,ca-certificates \
    "${source%% *}" "$root" "${source#* }" >/dev/null
git clone --quiet --no-hardlinks . "$root/root/apsis"
# shellcheck disable=SC2016 # the inner shell expands it
unshare --mount sh -c 'mount -t proc proc "$1/proc" && exec chroot "$@"' sh "$root" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin ${http_proxy:+"http_proxy=$http_proxy"} \
    sh -ec 'cd /root/apsis; make run; make test' </dev/null
echo "A fresh Debian passed make run and make test."
