"""`inkdigits bench`."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from inkdigits.cli import options as opt
from inkdigits.cli.remote import Remote, with_remote_options
from inkdigits.engines import EngineName
from inkdigits.system import places
from inkdigits.types.errors import BadInputError


@with_remote_options
def bench(
    remote: Remote,
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="[FILE|DIR]...", help="Inputs, sent round-robin. [default: the examples]"),
    ] = None,
    model: opt.ModelNames = None,
    concurrency: Annotated[
        int | None, Option(min=1, help="Calls kept in flight. [default: 8]")
    ] = None,
    rate: Annotated[
        float | None, Option(min=0.1, help="A fixed rate in calls per second, instead.")
    ] = None,
    seconds: Annotated[float, Option(min=0.1, help="The duration of the test.")] = 10,
    connections: Annotated[int, Option(min=1, help="Connections; each reaches one worker.")] = 8,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of tables.")] = False,
    plot: opt.Plot = None,
    workers: Annotated[int, Option(min=1, help="Workers to start without --server.")] = 1,
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Load-test a server: throughput, latency, errors and memory over time."""
    from inkdigits.cli.tables import megabytes, milliseconds, print_table
    from inkdigits.client.local_server import local_server
    from inkdigits.loadtest import load, report

    if concurrency and rate:
        raise BadInputError("give --concurrency or --rate, not both")
    requests = load.serialize_requests(
        paths or [places.EXAMPLE_DRAWINGS], opt.reading_options(model)
    )
    server, credentials = remote.server, remote.credentials()
    with ExitStack() as stack:
        if not server:
            flags = [
                "--workers",
                workers,
                "--engine",
                engine,
                *(["--models", models] if models else []),
            ]
            server = stack.enter_context(local_server(*flags)).address
        generator = stack.enter_context(load.LoadGenerator(server, credentials, connections))
        calls = (
            generator.run_at_rate(requests, rate, seconds)
            if rate
            else generator.run_at_concurrency(requests, concurrency or 8, seconds)
        )
    overall, timeline = report.summarise_calls(calls), report.build_timeline(calls)
    if as_json:
        print(json.dumps({**vars(overall), "timeline": [*map(vars, timeline)]}))
    else:
        print_table(
            ("from", "answered/s", *report.PERCENTILES, "errors", "worker memory"),
            (
                (
                    "all" if interval is overall else f"{interval.start_seconds:.0f} s",
                    f"{interval.answered_per_second:,.0f}",
                    *(
                        milliseconds(interval.latency_seconds[name]) if interval.answered else ""
                        for name in report.PERCENTILES
                    ),
                    ", ".join(f"{count:,} {code}" for code, count in interval.errors.items())
                    or "0",
                    megabytes(interval.resident_bytes) if interval.answered else "",
                )
                for interval in (*timeline, overall)
            ),
        )
    if plot:
        from inkdigits.loadtest.plot import plot_timeline

        load_name = f"{rate:g} calls a second" if rate else f"{concurrency or 8} calls in flight"
        target_name = remote.server or f"{workers} local worker{'s' * (workers > 1)}"
        title = f"inkdigits bench: {', '.join(model or ['ink'])} on {target_name}, {load_name}"
        opt.save_plot(plot_timeline(timeline, title), plot)
    raise Exit(not overall.answered)
