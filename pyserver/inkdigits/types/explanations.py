"""What explaining gives back, from the in-process reader and from the client alike."""

from dataclasses import dataclass, field

from inkdigits.types.arrays import Floats
from inkdigits.types.results import Usage


@dataclass(slots=True)
class Capsules:
    lengths: Floats
    """[10]: how present each digit is."""
    pose: Floats
    """[16]: the longest capsule's vector."""
    couplings: dict[str, Floats]
    """By round, [10, H, W]: the share that each of H x W primary capsules sends to each digit."""
    reconstruction: Floats | None = None
    """[28, 28]: what the decoder draws from the pose and the caller's offsets."""


@dataclass(slots=True)
class Explanation:
    """One model's view of one digit. What the model does not have is empty."""

    model: str
    glyph: Floats
    """[28, 28]"""
    probabilities: Floats
    importance: Floats
    """[28, 28]: how far the answer's log-odds fall when the ink around each pixel is erased."""
    features: dict[str, Floats] = field(default_factory=dict)
    """By layer, from the input on, [N, H, W]: its strongest maps."""
    weights: Floats | None = None
    """[10, 28, 28], of a linear model."""
    projections: dict[str, Floats] = field(default_factory=dict)
    """By layer, [N, 28, 28]: the ink behind its strongest activations, by a deconvnet."""
    capsules: Capsules | None = None
    usage: Usage | None = None
