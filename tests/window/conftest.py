import shutil
import subprocess

import pytest

from inkdigits.window import launch
from inkdigits.window.bridge import driven_window
from tests.support.display import run_virtual_display


@pytest.fixture(scope="package", autouse=True)
def display(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        preferences = tmp_path_factory.mktemp("preferences")
        patch.setenv("JAVA_OPTS", f"-Djava.util.prefs.userRoot={preferences}")
        if not shutil.which("Xvfb"):
            if not launch.has_display():
                pytest.skip("the window needs a display, or Xvfb")
            yield
            return
        with run_virtual_display() as name:
            patch.setenv("DISPLAY", name)
            yield


@pytest.fixture(scope="package")
def open_window(display, server):
    with driven_window(server) as window:
        yield window


@pytest.fixture
def window(open_window):
    open_window.choose("Clear")
    open_window.view()
    return open_window


@pytest.fixture
def xdotool():
    if not (shutil.which("xdotool") and shutil.which("Xvfb")):
        pytest.skip("real keys need xdotool and Xvfb")
    return lambda *arguments: subprocess.check_output(
        ["xdotool", *map(str, arguments)], text=True, timeout=20
    )
