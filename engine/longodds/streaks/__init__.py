"""How unusual is that? Runs, counts and coincidences, for any chance."""

from ..settings.library import with_keywords
from .counts import count_odds
from .covers import cover_odds
from .runs import run_odds
from .settings import CountSettings, CoverSettings, RunSettings

__all__ = ["count", "cover", "run"]

count = with_keywords("count", count_odds, CountSettings)
cover = with_keywords("cover", cover_odds, CoverSettings)
run = with_keywords("run", run_odds, RunSettings)
