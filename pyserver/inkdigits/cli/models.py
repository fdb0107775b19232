"""`inkdigits models`."""

import json
from contextlib import ExitStack
from dataclasses import asdict

from inkdigits.cli import options as opt
from inkdigits.cli.remote import Remote, with_remote_options
from inkdigits.engines import EngineName


@with_remote_options
def models(
    remote: Remote,
    as_json: opt.AsJson = False,
    plot: opt.Plot = None,
    models_directory: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Rank the models by accuracy, with their speed and size, and say why any cannot be loaded."""
    from inkdigits.cli.readers import local_reader
    from inkdigits.cli.tables import megabytes, milliseconds, print_table
    from inkdigits.evaluation import leaderboard

    with ExitStack() as stack:
        if remote.server:
            client = stack.enter_context(remote.client())
            entries = leaderboard.measured(client.list_models(), client.read)
        else:
            reader = local_reader(models_directory, engine)
            reader.store.working()
            entries = leaderboard.measured(reader.list_models(), reader.read)
    if plot:
        opt.save_plot(leaderboard.figure_of(entries), plot)
    if as_json:
        for entry in entries:
            print(
                json.dumps(asdict(entry.model) | {"recognition_seconds": entry.recognition_seconds})
            )
        return
    rows = []
    for entry in leaderboard.ranked(entries):
        model, seconds = entry.model, entry.recognition_seconds
        state = model.precision or ("broken" if model.problem else "not loaded")
        scores = (model.accuracy.get(name) for name in leaderboard.SETS)
        accuracy = ("" if score is None else f"{score:.2%}" for score in scores)
        costs = (milliseconds(seconds, 3), megabytes(model.load_bytes)) if seconds else ("", "")
        rows.append(
            [
                model.name,
                f"{model.version}{'' if model.shipped else ', yours'}",
                state,
                *accuracy,
                *costs,
                megabytes(model.disk_bytes),
            ]
        )
    print_table(
        (
            "model",
            "version",
            "precision",
            *leaderboard.SETS.values(),
            "a digit",
            "at load",
            "on disk",
        ),
        rows,
    )
    for entry in entries:
        if entry.model.problem:
            print(entry.model.problem)
