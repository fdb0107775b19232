"""The errors that a user can cause or fix. `rpc.status` maps them to status codes."""

from collections.abc import Callable, Iterable


class InkDigitsError(Exception):
    """The base class. The message is for the user, and names the cause."""

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle by message, because the subclasses' constructors take other arguments."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class BadInputError(InkDigitsError):
    pass


class LimitError(BadInputError):
    def __init__(self, what: str, limit: int) -> None:
        super().__init__(f"there are more {what} than the limit of {limit:,}")


class NewerFormatError(BadInputError):
    def __init__(self, what: str, found: object) -> None:
        super().__init__(
            f"{what} has format {found!r}, which a later release wrote; "
            "upgrade inkdigits to open it"
        )


class UnknownModelError(InkDigitsError):
    def __init__(self, name: str, known: Iterable[str]) -> None:
        super().__init__(f"no model is named {name[:80]!r}; there are: {', '.join(sorted(known))}")


class BrokenModelError(InkDigitsError):
    @classmethod
    def caused_by(cls, error: Exception, what: str) -> BrokenModelError:
        """Summarise an engine's `error`, whose message is a stack trace ending in the cause."""
        lines = (str(error).strip() or repr(error)).splitlines()
        cause = next((line for line in lines if "No conversion rule" in line), lines[-1]).strip(
            " -"
        )
        return cls(f"{what} cannot be loaded: {cause[:300]}")


class OverloadError(InkDigitsError):
    def __init__(self) -> None:
        super().__init__("the server's queue is full; try again shortly")


class UnauthenticatedError(InkDigitsError):
    def __init__(self) -> None:
        super().__init__("this server needs its bearer token, in `authorization`")


class SetupError(InkDigitsError):
    """Something is missing or wrong on this machine: a port, a directory, a tool, an extra."""


def call_or_error[Input, Output](
    function: Callable[[Input], Output], argument: Input
) -> Output | BadInputError:
    """Return `function(argument)`, or the `BadInputError` that it raises."""
    try:
        return function(argument)
    except BadInputError as error:
        return error
