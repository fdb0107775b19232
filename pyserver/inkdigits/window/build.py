"""Builds the Java client with Gradle. As a program, it runs any Gradle task in the checkout."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from inkdigits.system import places
from inkdigits.system.files import replacing_folder
from inkdigits.system.progress import console
from inkdigits.types.errors import SetupError
from inkdigits.window import conda, jdk

SCRIPT_SUFFIX = ".bat" if sys.platform == "win32" else ""
OUTPUT_DIRECTORIES = {"build", ".gradle"}


def build_client() -> Path:
    """Return the directory with the client's `bin/` and `lib/`, cached by source digest."""
    sources = _list_sources()
    digest = hashlib.sha256(b"".join((places.SHIPPED / path).read_bytes() for path in sources))
    installed = places.get_cache_directory() / "window" / digest.hexdigest()[:16]
    installed.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{installed}.lock"):
        if not installed.exists():
            _build_and_install(sources, installed)
    return installed


def get_java_environment() -> dict[str, str]:
    return os.environ | {"JAVA_HOME": str(jdk.find_java_home())}


def run_gradle(project: Path, *tasks: str) -> int:
    """Run `tasks` in `project`, with Gradle's progress on stderr, and return its exit code."""
    script = next(conda.install_tool("gradle").glob(f"**/gradle-*/bin/gradle{SCRIPT_SUFFIX}"))
    command = [str(script), "--no-daemon", "--project-dir", str(project), *tasks]
    return subprocess.call(command, env=get_java_environment(), stdout=2, stdin=subprocess.DEVNULL)


def _list_sources() -> list[Path]:
    files = (file for name in ("java_gui", "protos") for file in (places.SHIPPED / name).rglob("*"))
    relative = (file.relative_to(places.SHIPPED) for file in files if file.is_file())
    return sorted(path for path in relative if OUTPUT_DIRECTORIES.isdisjoint(path.parts))


def _build_and_install(sources: list[Path], installed: Path) -> None:
    console.print(
        "Building the window. This happens once per version, downloads Gradle and the Java "
        "libraries, and takes about a minute."
    )
    # Build a copy: Gradle writes into its project, and an installed package must not change.
    with tempfile.TemporaryDirectory(dir=installed.parent) as build_directory:
        for source in sources:
            Path(build_directory, source).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(places.SHIPPED / source, Path(build_directory, source))
        project = Path(build_directory, "java_gui")
        if run_gradle(project, "installDist"):
            raise SetupError("building the window failed; see the Gradle output above")
        with replacing_folder(installed) as staging:
            shutil.copytree(project / "build/install/inkdigits-window", staging, dirs_exist_ok=True)
    console.print(f"Built the window in {installed}")


if __name__ == "__main__":
    sys.exit(run_gradle(places.SHIPPED / "java_gui", *sys.argv[1:]))
