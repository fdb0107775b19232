"""What people write. The digits are always random, or CTC would learn the strings by heart."""

import re

from numpy.random import Generator

from inkdigits.recognition.alphabet import DIGITS, SIGNS
from inkdigits_training.synthesis.chance import between, pick, weighted

# In a pattern, `d` is a digit, `o` is a digit or nothing, `t` is the tens of a day, month or hour
# or nothing, and `s` is any sign. A space leaves a slightly wider gap.
PATTERNS = {
    ("d",): 13,
    ("dd", "dd", "ddd", "ddo", "dddd"): 22,
    ("ddddd", "ddddoo", "dddddooooo", "dd ddd", "ddd ddd"): 14,
    ("d.d", "do.do", "doo.dd", "d,d", "do,do", "d.dddoooo", "0.doo", "0,do", ".doo"): 12,
    ("do,ddd", "doo.ddd", "do.ddd", "d,ddd,ddd", "do.ddd,dd", "do,ddd.dd"): 4,
    ("td/td/dd", "td/td/dd", "dd/dd/ddoo", "td/td/dddd", "td/td", "d/d", "do/do", "doo/doo"): 11,
    ("td-td-dd", "dddd-dd-dd", "td.td.ddoo", "td.td."): 3,
    ("td:dd", "td:dd", "dd:dd:dd", "do:do"): 5.5,
    ("ddd-dddd", "do-ddd-dddd", "(ddd) ddd-dddo", "+do ddd ddd", "dddoo-doo", "d-do-d-ddd"): 5,
    ("(do)", "(ddd)", "(dooo)", "(d+do)-d", "(do-d)"): 3,
    ("do%", "do.do%", "doo%", "do,d%"): 3.5,
    ("$doo", "$do.dd", "$do,ddd", "$do,ddd.dd", "doo$"): 4,
    ("do+do=do", "do-do=do", "do/doo=do.d", "do+do", "do=do", "=doo"): 3,
    ("-do", "-do.doo", "-dooo", "+do", "-.dd", "-do,d"): 3,
    (
        "dddo.-",
        "ddoo,-",
        "dddoo-",
        "dddo/-",
        "dddoo=",
        "do.ddd=",
        "do.ddd.-",
        "doooo.",
        "dooo,",
        "do:",
    ): 5.5,
    ("dsd", "dsdos", "d(d+d)", "dosdsdo"): 0.8,
}


def number(rng: Generator, longest: int = 99) -> str:
    """Return a number of any kind, with at most this many characters."""
    while len(text := _filled(pick(rng, weighted(rng, PATTERNS)), rng)) > longest:
        pass
    return text


def digits(rng: Generator, count: int) -> str:
    return _filled("d" * count, rng)


def _filled(pattern: str, rng: Generator) -> str:
    # Runs of zeros are common, and ones are the digits most easily taken for signs.
    pool = weighted(rng, {DIGITS + "01": 8, DIGITS + "0" * 12: 1, DIGITS + "1" * 8: 1.5})

    def fill(match: re.Match[str]) -> str:
        if match[0] == "s":
            return pick(rng, SIGNS)
        if match[0] == "t":
            return pick(rng, ("", "", "0", "1", "1", "1", "2", "3"))
        return pick(rng, pool) if match[0] == "d" or between(rng, 0, 1) else ""

    return re.sub("[dost]", fill, pattern)
