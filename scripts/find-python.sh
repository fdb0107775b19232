#!/bin/sh
# Usage: find-python.sh VERSION
# Prints the path of a Python VERSION (such as 3.14) that can create virtual environments.
# If none is installed, it downloads conda-forge's into the user's cache.
set -eu
version=$1
constraints=$(cd "$(dirname "$0")/.." && pwd)/constraints.txt
prefix=${INKDIGITS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/inkdigits}/tools/python-$version

# Run the interpreter: a pyenv shim is on PATH even where the version behind it is missing.
probe='import ensurepip, sys; print(sys.executable)'
PYENV_VERSION=$version "python$version" -c "$probe" 2>/dev/null && exit

if [ ! -e "$prefix/.complete" ]; then
    echo "Python $version is not installed. Downloading it from conda-forge to $prefix" >&2
    bootstrap=$(mktemp -d)
    trap 'rm -rf "$bootstrap"' EXIT
    # Outside the checkout, so that .python-version does not change which `python3` pyenv runs.
    cd "$bootstrap"
    python3 -m venv .
    bin/python -m pip install --quiet --disable-pip-version-check \
        --constraint "$constraints" py-rattler >&2
    bin/python - "$version" "$prefix" >&2 <<'PYTHON'
import asyncio, sys, rattler

async def install_python(version, prefix):
    system = rattler.VirtualPackage.detect()
    specs = [f"python={version}", "python-gil"]  # Not the free-threaded build.
    await rattler.install(await rattler.solve(["conda-forge"], specs, virtual_packages=system), prefix)

asyncio.run(install_python(*sys.argv[1:]))
PYTHON
    touch "$prefix/.complete"
fi
"$prefix/bin/python$version" -c "$probe"
