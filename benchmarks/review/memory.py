"""Measures the memory of reviewing many pages of a 65-field form, whose results are cached.

python -m benchmarks.review.memory [PAGE_COUNT]
"""

import sys
import time

import psutil

from benchmarks.review.desktop import open_desktop, run_xdotool
from inkdigits.client import Client
from inkdigits.jobs.documents import Document
from inkdigits.jobs.job import Job
from inkdigits.jobs.store import JobStore
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.box import Box
from inkdigits.types.inputs import Options
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Form, Sheet
from inkdigits.v1.review_pb2 import JobSpec
from inkdigits.window.bridge import Window, driven_window
from tests.support.network import wait_until
from tests.window.actions import focus_window

FIELD_COUNT = 65


def print_memory(window: Window, stage: str) -> None:
    process = psutil.Process()
    print(
        f"{stage}: Java heap {window.heap_bytes() / 1e6:.0f} MB, Python resident "
        f"{process.memory_info().rss / 1e6:.0f} MB, Python CPU {time.process_time():.1f} s"
    )


def main() -> None:
    page_count = int(sys.argv[1]) if sys.argv[1:] else 5000
    blank = (EXAMPLE_FORM / "blank.png").read_bytes()
    sheet, lines = Sheet(0), ["name,left,top,right,bottom"]
    for index in range(FIELD_COUNT):
        left, top = 100 + 150 * (index % 5), 100 + 60 * (index // 5)
        status = Status.OK if index % 8 else Status.UNSURE
        box = Box(left, top, left + 150, top + 60)
        sheet.fields[f"field{index}"] = Cell("12.5", 0.5, status, Content.NUMBER, box)
        lines.append(",".join(map(str, (f"field{index}", *box))))
    form = Form({"blank.png": blank, "fields.csv": "\n".join(lines).encode()})
    with open_desktop() as (server, home), Client(server) as client, JobStore.open() as store:
        for directory in ("form", "pages"):
            (home / directory).mkdir()
        for name, content in form.files.items():
            (home / "form" / name).write_bytes(content)
        job = Job(store, form, client.get_model_digest())
        for index in range(page_count):
            document = Document(blank + str(index).encode())
            (home / "pages" / f"{index:05}.png").write_bytes(document.content)
            job.save_results(document, Options(), [sheet])
        spec = JobSpec(input_paths=[str(home / "pages")], form_directory=str(home / "form"))
        with driven_window(server, startup_job=spec) as window:
            print_memory(window, "started")
            wait_until(lambda: not (state := window.view().review) or not state.busy, "pages", 900)
            print_memory(window, f"{page_count:,} pages open")
            focus_window(run_xdotool, "Review pages")
            run_xdotool("key", "--delay", 60, *["Next"] * (page_count // 18))
            print_memory(window, "scrolled through the grid")
            run_xdotool("key", "ctrl+g", "sleep", 3, "key", "--delay", 300, *["Next"] * 40)
            print_memory(window, "scrolled 40 screens of the gallery")


if __name__ == "__main__":
    main()
