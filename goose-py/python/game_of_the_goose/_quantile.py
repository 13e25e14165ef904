"""Quantiles of a distribution that is a plain list, as it is in an unpickled Solution."""

from collections.abc import Iterable
from itertools import accumulate


def quantile(shares: Iterable[float], q: float) -> int | None:
    """The first place at which the shares so far are above 0 and reach q."""
    so_far = enumerate(accumulate(shares))
    return next((place for place, total in so_far if total > 0 and total >= q), None)
