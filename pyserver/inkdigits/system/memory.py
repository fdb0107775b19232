"""Measures and releases this process's memory."""

import ctypes
import platform
from collections.abc import Callable
from functools import cache

import psutil


@cache
def _get_process() -> psutil.Process:
    return psutil.Process()


def get_resident_bytes() -> int:
    return _get_process().memory_info().rss


def release_free_memory() -> None:
    """Return freed memory to the OS. Otherwise glibc's per-thread arenas keep their peak size."""
    if trim := _load_malloc_trim():
        trim(0)


@cache
def _load_malloc_trim() -> Callable[[int], int] | None:
    return ctypes.CDLL(None).malloc_trim if platform.libc_ver()[0] == "glibc" else None
