"""CPU timing for benchmarks that run in this process."""

import time
from collections.abc import Callable, Sequence


def measure_calls[Input, Output](
    function: Callable[[Input], Output], inputs: Sequence[Input]
) -> tuple[list[Output], float]:
    """Return the output for each input, and the mean CPU seconds after one warm-up call."""
    function(inputs[0])
    start = time.process_time()
    outputs = [function(value) for value in inputs]
    return outputs, (time.process_time() - start) / len(inputs)
