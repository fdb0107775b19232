"""`inkdigits review` and `inkdigits forget`, and the corrections that they share with `extract`."""

import json
import re
import subprocess

from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.window import build
from tests.support.commands import COMMAND
from tests.support.network import wait_until
from tests.window.actions import focus_window
from tests.window.seeded_jobs import seed_copies


def run_command(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True)


def test_extract_applies_a_reviews_corrections_until_they_are_forgotten(
    server, client, xdotool, tmp_path
):
    build.build_client()  # A first build would exceed the timeouts below.
    copy = seed_copies(client, tmp_path / "copies") / "1.jpg"
    job = ["--server", server, "--form", EXAMPLE_FORM, copy]

    def type_and_extract():
        # The window shows before its cells do, so early keys may find nothing selected.
        focus_window(xdotool, "Review pages")
        xdotool("key", *["Left"] * 6, "Right", "type", "9/9/29\n")
        return json.loads(run_command("extract", "--json", *job).stdout)["fields"]["date"]

    with subprocess.Popen([*COMMAND, "review", *map(str, job)]) as review:
        try:
            wait_until(lambda: type_and_extract()["text"] == "9/9/29", "the correction", 60)
        finally:
            review.terminate()
    assert "--all" in run_command("forget").stderr
    assert re.search("1 cached pages and [1-9]", run_command("forget", copy).stdout)
    assert "0 cached pages and 0 corrections" in run_command("forget", copy).stdout
