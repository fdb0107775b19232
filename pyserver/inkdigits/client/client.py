"""The blocking client."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from inkdigits.client import calls
from inkdigits.client.calls import Answer, Call, CallError
from inkdigits.client.channel import Credentials, open_channel, translate_rpc_errors
from inkdigits.system.addresses import DEFAULT_ADDRESS
from inkdigits.types.explanations import Explanation
from inkdigits.types.inputs import Options, Source
from inkdigits.types.results import ModelInfo, Result
from inkdigits.types.sheets import Form, Proposal, Sheet
from inkdigits.v1.recognizer_pb2_grpc import RecognizerServiceStub


class Client:
    """Safe to share between threads. A call that fails with UNAVAILABLE is retried for 2 s."""

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        credentials: Credentials = Credentials(),
        timeout_seconds: float = 120,
    ) -> None:
        self._address, self._timeout = address, timeout_seconds
        self._metadata = credentials.metadata(address)
        self._channel = open_channel(address, credentials)
        self._stub = RecognizerServiceStub(self._channel)

    def read(self, ink: Source, options: Options = Options()) -> Result:
        return self._send_call(calls.read(ink, options))

    def read_batch(
        self, inks: Sequence[Source], options: Options = Options()
    ) -> list[Result | CallError]:
        """Return a result for each of `inks`, or at its index the error of an invalid one."""
        return self._send_call(calls.read_batch(inks, options))

    def read_stream(
        self, inks: Iterable[Source], options: Options = Options()
    ) -> Iterator[Result | CallError]:
        """Yield results in order while `inks` is still being consumed. There is no timeout."""
        stream = calls.StreamCodec(options)
        requests = (stream.build_request(ink) for ink in inks)
        with translate_rpc_errors(self._address):
            yield from map(
                stream.parse_response, self._stub.ReadStream(requests, None, self._metadata)
            )

    def explain(
        self, ink: Source, model: str = "", position: int = 0, pose_offsets: Sequence[float] = ()
    ) -> Explanation:
        """Return `model`'s internals for the digit at index `position` in reading order."""
        return self._send_call(calls.explain(ink, model, position, pose_offsets))

    def extract(
        self, picture: Source, form: Form | None = None, options: Options = Options()
    ) -> list[Sheet]:
        """Return each page's fields, or without `form` its tables. A failed page has `error`."""
        return self._send_call(calls.extract(picture, form, options))

    def propose_fields(self, blank: Source, page: int = 0) -> Proposal:
        """Return the fields that are detected on a page of a blank form, counted from 0."""
        return self._send_call(calls.propose_fields(blank, page))

    def list_models(self) -> list[ModelInfo]:
        return self._send_call(calls.list_models())

    def get_model_digest(self) -> str:
        """Return a digest of the server's models and code, or "" if the server gives none."""
        return self._send_call(calls.get_model_digest())

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send_call(self, call: Call[Answer]) -> Answer:
        if call.request is None:
            return call.answer(None)
        with translate_rpc_errors(self._address):
            send = getattr(self._stub, call.method)
            return call.answer(send(call.request, timeout=self._timeout, metadata=self._metadata))
