"""Sets a worker's Linux scheduling policy and CPU affinity to suit gRPC's many thread switches.

One call passes between gRPC's threads and ours half a dozen times. Waking another core for each
switch, or preempting the thread that is about to sleep anyway, more than doubles what gRPC costs.
"""

import os
import sys
from contextlib import suppress

if sys.platform == "linux":
    CORES = sorted(os.sched_getaffinity(0))

    def configure_worker(index: int, workers: int, threads: int) -> None:
        """Configure worker `index` of `workers`. Threads started afterwards inherit this."""
        with suppress(OSError):  # A sandbox may forbid it, which costs only speed.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
            # With cores to spare, other servers may be using the ones that we would pick.
            if threads == 1 and workers == len(CORES):
                os.sched_setaffinity(0, [CORES[index]])

    def unpin_thread() -> None:
        """Let this thread run on any core, so that a long call does not occupy the worker's."""
        with suppress(OSError):
            os.sched_setaffinity(0, CORES)

else:
    CORES = list(range(os.cpu_count() or 1))

    def configure_worker(index: int, workers: int, threads: int) -> None:
        pass

    def unpin_thread() -> None:
        pass
