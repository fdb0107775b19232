"""Logistic regression over named signs, which is how every doubt about a page is settled.

`inkdigits calibrate` fits the weights on composed pages, and the recogniser's card holds them.
"""

import math

Signs = dict[str, float]


def chance_from(signs: Signs, weights: Signs) -> float:
    total = sum(weight * signs.get(name, 0) for name, weight in weights.items())
    return 0.5 + 0.5 * math.tanh(total / 2)


def log_odds(chance: float) -> float:
    """No one opinion counts for more than a hundred to one."""
    return math.log((chance + 0.01) / (1.01 - min(chance, 1)))
