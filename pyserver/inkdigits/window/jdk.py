"""Finds a JDK that Gradle can run on, or downloads one."""

import os
import re
import shutil
import ssl
import subprocess
from pathlib import Path

from inkdigits.system import places
from inkdigits.window import conda

JAVA_VERSION = 25
"""The release that the client is compiled for, and the newest that the pinned Gradle runs on."""


def find_java_home() -> Path:
    """Return a JDK's home, preferring an installed one, which trusts this machine's CAs."""
    compiler = shutil.which("javac")
    homes = [os.environ.get("JAVA_HOME"), compiler and Path(compiler).resolve().parents[1]]
    usable_homes = (Path(home) for home in homes if home and _is_usable(Path(home)))
    return next(usable_homes, None) or _download_jdk()


def _is_usable(home: Path) -> bool:
    if not (home / "release").is_file() or not shutil.which("javac", path=home / "bin"):
        return False
    version = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text("utf-8"))
    has_awt = any(home.glob("*/*jawt.*"))  # A headless JDK cannot open a window.
    return bool(version and int(version[1]) == JAVA_VERSION and has_awt)


def _download_jdk() -> Path:
    home = next(conda.install_tool("openjdk").glob("**/lib/jvm"))
    marker = home / ".trusts-this-machine"
    if not marker.exists():
        authorities = b"".join(ssl.create_default_context().get_ca_certs(binary_form=True))
        program = places.SHIPPED / "java_gui" / "tools" / "TrustAuthorities.java"
        subprocess.run([home / "bin" / "java", program], input=authorities, check=True)
        marker.touch()
    return home
