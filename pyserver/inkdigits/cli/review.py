"""`inkdigits review` and `inkdigits forget`."""

import signal
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from inkdigits.cli import options as opt
from inkdigits.cli.remote import Remote, with_remote_options
from inkdigits.engines import EngineName
from inkdigits.types.errors import BadInputError, SetupError

InputPaths = Annotated[
    list[Path] | None, Argument(metavar="FILE|DIR...", exists=True, help="Photos, scans and PDFs.")
]


@with_remote_options
def review(
    remote: Remote,
    paths: InputPaths = None,
    form_directory: Annotated[
        Path | None,
        Option("--form", metavar="DIR", help="The form's directory. Without it, tables are found."),
    ] = None,
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Open the review view, to check and correct the values of forms or tables."""
    from inkdigits.client import Credentials
    from inkdigits.forms.definition import layout_of
    from inkdigits.rpc.server import serve_in_background
    from inkdigits.rpc.settings import Settings
    from inkdigits.types.sheets import Form
    from inkdigits.v1.review_pb2 import JobSpec
    from inkdigits.window import application, launch

    if form_directory:
        layout_of(Form.load(form_directory))  # Fails before the window is built.
    if not launch.has_display():
        raise SetupError("`review` needs a display; `inkdigits extract` works without one")
    job = JobSpec(
        input_paths=[str(path.absolute()) for path in paths or ()],
        form_directory=str(form_directory.absolute()) if form_directory else "",
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    settings = Settings(port=0, models=models, engine=engine, drain_seconds=1)
    credentials = remote.credentials() if remote.server else Credentials()
    with (
        nullcontext(remote.server) if remote.server else serve_in_background(settings) as server,
        application.open_window(server, credentials, job) as process,
    ):
        raise Exit(process.wait())


def forget(
    paths: InputPaths = None,
    forget_all: Annotated[bool, Option("--all", help="Forget every input.")] = False,
    keep_corrections: Annotated[
        bool, Option("--keep-corrections", help="Delete the cached results alone.")
    ] = False,
) -> None:
    """Delete the cached results and the corrections of these inputs from the job store."""
    from inkdigits.formats.sources import files_in
    from inkdigits.jobs.documents import Document
    from inkdigits.jobs.store import JobStore, get_store_path

    if bool(paths) == forget_all:
        raise BadInputError("name the files or directories to forget, or else give --all")
    documents = (Document(file.read_bytes()) for file in files_in(paths or ()))
    with JobStore.open() as store:
        counts = [
            store.forget(document, keep_corrections)
            for document in ([None] if forget_all else documents)
        ]
    print(
        f"Deleted {sum(count.page_count for count in counts):,} cached pages and "
        f"{sum(count.correction_count for count in counts):,} corrections from {get_store_path()}"
    )
