"""Downloads a pinned tool from conda-forge into the user's cache, without a conda client."""

import asyncio
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from inkdigits.system import places
from inkdigits.system.progress import console
from inkdigits.types.errors import SetupError

VERSIONS = {"gradle": "9.3.1", "openjdk": "25", "buf": "1.66", "grpcurl": "1.9"}
NO_DEPENDENCIES = {"gradle"}
"""Packages to install without dependencies. Gradle depends on a JDK, which may be installed."""


def install_tool(package: str) -> Path:
    """Return the installation prefix of `package`, downloading it on first use."""
    prefix = places.get_cache_directory() / "tools" / f"{package}-{VERSIONS[package]}"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not (prefix / ".complete").exists():
            console.print(f"Downloading {package} {VERSIONS[package]} from conda-forge to {prefix}")
            try:
                asyncio.run(_install_package(package, prefix))
            except Exception as error:  # rattler's errors share no base class
                raise SetupError(f"cannot download {package} from conda-forge: {error}") from error
            (prefix / ".complete").touch()
    return prefix


async def _install_package(package: str, prefix: Path) -> None:
    import rattler

    cache = places.get_cache_directory() / "conda"
    records = await rattler.solve(
        ["conda-forge"],
        [f"{package}={VERSIONS[package]}"],
        gateway=rattler.Gateway(cache_dir=cache / "repodata"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    if package in NO_DEPENDENCIES:
        records = [record for record in records if record.name.normalized == package]
    await rattler.install(records, prefix, cache_dir=cache / "packages")


if __name__ == "__main__":
    tool, *arguments = sys.argv[1:]
    sys.exit(subprocess.call([install_tool(tool) / "bin" / tool, *arguments]))
