"""`inkdigits draw`."""

import signal
from contextlib import ExitStack
from typing import TYPE_CHECKING

from typer import Exit

from inkdigits.cli import options as opt
from inkdigits.cli.remote import Remote, with_remote_options
from inkdigits.engines import EngineName
from inkdigits.system import places

if TYPE_CHECKING:
    from inkdigits.client import Client


@with_remote_options
def draw(
    remote: Remote,
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Open the drawing window, with a server of its own. With no display, read the examples."""
    from inkdigits.client import Client, Credentials
    from inkdigits.system.progress import console
    from inkdigits.window import application, launch

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server, credentials = remote.server, remote.credentials() if remote.server else Credentials()
    with ExitStack() as stack:
        if not server:
            from inkdigits.rpc.server import serve_in_background
            from inkdigits.rpc.settings import Settings

            settings = Settings(port=0, models=models, engine=engine, drain_seconds=1)
            server = stack.enter_context(serve_in_background(settings))
        if launch.has_display():
            raise Exit(stack.enter_context(application.open_window(server, credentials)).wait())
        console.print(f"There is no display, so the server at {server} reads the examples instead.")
        _read_examples(stack.enter_context(Client(server, credentials)))


def _read_examples(client: Client) -> None:
    from inkdigits.cli.tables import megabytes, milliseconds, print_table
    from inkdigits.formats.sources import items_in
    from inkdigits.models.catalog import CORE_MODELS
    from inkdigits.types.inputs import Drawing, Options
    from inkdigits.types.results import Reading, Status

    def format_reading(reading: Reading) -> str:
        suffix = "" if reading.status == Status.OK else "?"
        return f"{reading.text}{suffix}  {milliseconds(reading.recognition_seconds)}"

    examples = [
        (item.label, client.read(item.ink, Options(CORE_MODELS)))
        for item in items_in(places.EXAMPLE_DRAWINGS)
        if isinstance(item.ink, Drawing)
    ]
    rows = [
        [
            label,
            *map(format_reading, result.readings),
            megabytes(result.usage.resident_bytes) if result.usage else "",
        ]
        for label, result in examples
    ]
    readings = examples[0][1].readings
    rows.append(["at load", *(megabytes(reading.load_bytes) for reading in readings), ""])
    rows.append(["on disk", *(megabytes(reading.disk_bytes) for reading in readings), ""])
    title = "Each model's answer (? if unsure) and recognition time, and memory"
    print_table(("drawn", *CORE_MODELS, "resident"), rows, title)
