"""A file that the running bot keeps fresh, so that a health check needs no open port."""

import time
from pathlib import Path

BEAT_SECONDS = 15
_STALE_SECONDS = 4 * BEAT_SECONDS


def mark(pulse: Path, *, is_well: bool) -> None:
    if is_well:
        pulse.parent.mkdir(parents=True, exist_ok=True)
        pulse.touch()
    else:
        pulse.unlink(missing_ok=True)


def is_well(pulse: Path) -> bool:
    return pulse.exists() and time.time() - pulse.stat().st_mtime < _STALE_SECONDS
