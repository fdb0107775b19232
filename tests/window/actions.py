"""Helpers that send input to the window."""

from contextlib import suppress
from subprocess import CalledProcessError

from tests.support.network import wait_until
from tests.support.samples import EXAMPLES


def load_strokes(label, scale=2, offset=(60, 80)):
    return [(line * scale + offset).tolist() for line in EXAMPLES[label].lines()]


def find_window(xdotool, title_pattern):
    """Wait for one visible window whose title matches, and return its ID."""

    def search():
        # xdotool fails if there is none, or if any window closes while it searches.
        with suppress(CalledProcessError):
            return xdotool("search", "--onlyvisible", "--name", title_pattern).split()
        return []

    (window_id,) = wait_until(search, f"the window {title_pattern}")
    return window_id


def press_keys(xdotool, *keys):
    """Without a window manager, a window gets the focus only by a click."""
    window = find_window(xdotool, "^inkdigits$")
    xdotool("mousemove", "--window", window, 4, 300, "click", 1, "sleep", 0.5, "key", *keys)


def answer_dialog(xdotool, title, text, *keys):
    find_window(xdotool, title)
    xdotool("sleep", 1.5, "key", "ctrl+a", "type", text)
    xdotool("key", *keys, "Return")


def focus_window(xdotool, title):
    window = find_window(xdotool, f"^{title}$")
    xdotool("windowraise", window, "mousemove", "--window", window, 3, 60, "click", 1, "sleep", 0.5)


def choose_path(xdotool, title, key, dialog_title, path):
    """Press `key` in the window `title`, and enter `path` in the file chooser that opens."""
    focus_window(xdotool, title)
    xdotool("key", key)
    answer_dialog(xdotool, dialog_title, str(path))


def locate_page_point(window, title, page_size, x, y):
    """Return the screen coordinates of a point on an unzoomed page."""
    left, top, width, height = window.get_control_bounds("page", title)
    scale = 0.97 * min(width / page_size[0], height / page_size[1])
    return (
        round(left + width / 2 + scale * (x - page_size[0] / 2)),
        round(top + height / 2 + scale * (y - page_size[1] / 2)),
    )
