"""Drives the real window from Python, through Py4J."""

import json
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from py4j.java_gateway import GatewayParameters, JavaGateway

from inkdigits.client import Credentials
from inkdigits.types.errors import SetupError
from inkdigits.v1.review_pb2 import JobSpec
from inkdigits.window.application import open_window


@dataclass
class CardState:
    text: str
    bars: list[float]
    caption: str


@dataclass
class ComparisonState:
    """The cells of the comparison view's two tables."""

    models: list[list[str]]
    drawings: list[list[str]]


@dataclass
class ExplanationState:
    summary: str
    tabs: list[str]


@dataclass
class ReviewState:
    message: str
    busy: bool
    row_count: int
    rows: list[list[str]]
    """The first 200 rows, each with its source in column 0."""
    unsure_count: int
    value: str
    """The text in the value editor."""
    selection: list[tuple[int, int]]
    """The row and column of each selected cell."""


@dataclass
class FormEditorState:
    message: str
    proposal_count: int
    fields: list[str]
    selected_count: int


@dataclass
class Timing:
    recognition_seconds: float
    round_trip_seconds: float
    """Measured in the JVM."""


@dataclass
class WindowState:
    """The window's visible state."""

    settled: bool
    """Whether the state reflects the current input."""
    reading: str
    message: str
    connection: str
    usage: str
    caption: str
    """The file's name, and which page is shown."""
    stroke_count: int
    glyph_count: int
    boxes: int
    """How many characters were found on the page that is shown."""
    numbers: list[str]
    """The numbers that are framed on the canvas."""
    cards: dict[str, CardState]
    comparison: ComparisonState | None = None
    explanation: ExplanationState | None = None
    review: ReviewState | None = None
    form_editor: FormEditorState | None = None


class Window:
    def __init__(self, gateway: JavaGateway) -> None:
        self.gateway = gateway
        self._bridge = gateway.entry_point

    def drag(
        self, strokes: Sequence[Sequence[Sequence[float]]], right_button: bool = False
    ) -> None:
        """Replay strokes, in the canvas's pixels, as mouse events."""
        self._bridge.drag(json.dumps(strokes), right_button)

    def choose(self, menu_item: str) -> None:
        self._bridge.clickMenuItem(menu_item)

    def set_control(self, control: str, value: object = "") -> None:
        """Set the named combo box, tabs, slider or table to `value`, or click the named button."""
        self._bridge.setControl(control, str(value))

    def get_control_bounds(self, control: str, title: str) -> tuple[int, int, int, int]:
        """Return a control's x, y, width and height on the screen, in the window `title`."""
        return msgspec.json.decode(
            self._bridge.getControlBounds(control, title), type=tuple[int, int, int, int]
        )

    def time(self, model: str) -> Timing:
        """Send the canvas to `model` as one digit, and return the latencies."""
        return msgspec.json.decode(self._bridge.timeModel(model), type=Timing)

    def get_focused_name(self) -> str | None:
        """Return the accessible name of the focus owner."""
        name: str | None = self._bridge.getFocusedName()
        return name

    def heap_bytes(self) -> int:
        return int(self._bridge.getHeapBytes())

    def drop(self, file: Path) -> None:
        self._bridge.drop(str(file))

    def view(self, wait_seconds: float = 20) -> WindowState:
        """Return the state once it has settled, or after `wait_seconds`."""
        return msgspec.json.decode(
            self._bridge.getState(int(wait_seconds * 1000)), type=WindowState
        )

    def repaint_seconds(self) -> float:
        return float(self._bridge.measureRepaintSeconds())

    def save_screenshot(self, png: Path, title: str = "inkdigits") -> None:
        self._bridge.saveScreenshot(str(png), title)


@contextmanager
def driven_window(
    server: str,
    credentials: Credentials = Credentials(),
    notice: str = "",
    startup_job: JobSpec | None = None,
) -> Iterator[Window]:
    """Start the window under Py4J. A `notice` becomes its title, and disables user input."""
    token = secrets.token_urlsafe()  # Without one, Py4J runs code for anyone who connects.
    with open_window(server, credentials, startup_job, token, notice) as process:
        lines = (line for line in process.stdout or () if line.startswith("bridge port"))
        if not (announcement := next(lines, "")):
            raise SetupError("the window did not open; its output above says why")
        port = int(announcement.split()[-1])
        gateway = JavaGateway(gateway_parameters=GatewayParameters(port=port, auth_token=token))
        try:
            yield Window(gateway)
        finally:
            gateway.close()
