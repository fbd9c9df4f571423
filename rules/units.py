"""Imperial or metric. The rule books print their own figures for each, so nothing is converted."""

from dataclasses import dataclass
from typing import Literal

Units = Literal["imperial", "metric"]


@dataclass(frozen=True)
class Measure:
    imperial: int
    metric: int

    def of(self, units: Units) -> int:
        return self.metric if units == "metric" else self.imperial


STRIDE: dict[Units, str] = {"imperial": "yard", "metric": "metre"}
SPEED: dict[Units, str] = {"imperial": "mph", "metric": "km/h"}
