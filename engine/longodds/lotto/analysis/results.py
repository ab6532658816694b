"""A line's chances, as counted and as simulated."""

from collections.abc import Mapping
from typing import NamedTuple

from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from ..formats import Draw


class TierChance(NamedTuple):
    name: str
    chance: Probability


class LottoOdds(Result):
    """The exact chances of one line: of each tier in a round, and of any prize in them all."""

    game: str
    notices: tuple[str, ...]
    method: Method
    # Best first.
    tiers: tuple[TierChance, ...]
    # Only where some tier pays.
    any_prize: Probability | None = None
    any_match: Probability
    # Only where there are several.
    rounds: int | None = None
    # Only where every number of matches is a tier.
    mean_matches: Figure | None = None


class SampledTier(NamedTuple):
    name: str
    wins: int
    chance: Probability


class LottoSample(Result):
    """How one `ticket` fared in `trials` simulated draws, each of `rounds` rounds."""

    game: str
    notices: tuple[str, ...]
    method: Method
    seed: int
    trials: int
    ticket: Draw
    tiers: tuple[SampledTier, ...]
    # Only where some tier pays.
    any_prize: Probability | None = None
    any_match: Probability
    # How often each main ball came up, and how often it would on average.
    counts: Mapping[int, int]
    expected_count: float
    # Only where there are several.
    rounds: int | None = None
    mean_matches: Figure | None = None
