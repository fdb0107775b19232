"""Time and peak memory of `read` and `extract` on large, printed and many pages."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import typer
from matplotlib.font_manager import findfont
from PIL import ImageDraw, ImageFont

from inkdigits.cli.tables import megabytes, print_table
from inkdigits.system.places import EXAMPLE_FORM
from tests.support.photos import Scene, render_photo

INKDIGITS = Path(sys.executable).with_name("inkdigits")
LARGE_SCENE = Scene((3000, 4000), 70, 5, shadow="soft")


def measure_command(cores: set[int], *arguments: object) -> tuple[float, int, bytes]:
    """Return the seconds, the largest process's peak memory, and the output of a command."""
    started = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            ["taskset", "-c", ",".join(map(str, cores)), INKDIGITS, *map(str, arguments)],
            stdout=output,
            stderr=subprocess.DEVNULL,
        )
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        output.seek(0)
        return seconds, 1024 * usage.ru_maxrss, output.read()


def write_inputs(directory: Path, photo_count: int) -> None:
    rng = np.random.default_rng(0)

    def generate_text(row_count: int, column_count: int) -> str:
        return "\n".join(
            " ".join(map(str, row)) for row in rng.integers(1000, 9999, (row_count, column_count))
        )

    render_photo(generate_text(30, 7), LARGE_SCENE).save(directory / "numbers.jpg")
    printed, font = render_photo("", LARGE_SCENE), ImageFont.truetype(findfont("DejaVu Serif"), 48)
    sentence = (
        "Section 14 of the 2027 report gives the marks of 385 pupils, in order of their classes.\n"
    )
    ImageDraw.Draw(printed).text((300, 200), sentence * 54, "black", font, spacing=20)
    printed.save(directory / "print.jpg")
    render_photo("3052", Scene((4000, 3000), 13, 1, noise=1)).save(
        directory / "tiny.jpg", quality=95
    )
    (directory / "photos").mkdir()
    for seed in range(photo_count):
        render_photo(generate_text(4, 2), Scene((1600, 1200), 70, 4), seed).save(
            directory / "photos" / f"{seed:03}.jpg"
        )
    page = render_photo(generate_text(2, 1), Scene((620, 877), 50, 3))
    for count in (30, 300):
        page.save(
            directory / f"{count} pages.pdf", save_all=True, append_images=[page] * (count - 1)
        )


def main(photos: int = 200, copies: int = 1000) -> None:
    cores = os.sched_getaffinity(0)
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        # A separate process, because a child's peak memory starts at its parent's size.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_inputs, directory, photos).result()
        single_core = {
            path.name: measure_command({min(cores)}, "read", path)
            for path in sorted(directory.iterdir())
        }
        all_cores = measure_command(cores, "read", directory / "photos")
        extractions = {}
        for count in (copies // 10, copies):
            files = islice(cycle(sorted((EXAMPLE_FORM / "copies").iterdir())), count)
            extractions[count] = measure_command(
                cores, "extract", "--form", EXAMPLE_FORM, "--out", directory / "out.xlsx", *files
            )
    rows = [
        [name, f"{seconds:.2f} s", megabytes(peak)]
        for name, (seconds, peak, _) in single_core.items()
    ]
    print_table(("`read` on one core", "time", "peak memory"), rows)
    for count, (seconds, peak, _) in extractions.items():
        print(f"`extract` of {count:,} copies to a workbook: {seconds:.1f} s, {megabytes(peak)}")
    comparison = "the same" if all_cores[2] == single_core["photos"][2] else "DIFFERENT"
    speedup = single_core["photos"][0] / all_cores[0]
    print(
        f"On {len(cores)} cores, photos are read {speedup:.2f}x as fast, with {comparison} output"
    )


if __name__ == "__main__":
    typer.run(main)
