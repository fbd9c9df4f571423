"""Frozen values to JSON and back."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


def dump(value: object) -> Any:
    return _adapter(type(value)).dump_python(value, mode="json")


def load(kind: type[T], data: Any, *, closed: bool = False) -> T:
    """Raises `pydantic.ValidationError` for another shape, or if `closed` for an unknown key."""
    value: T = _adapter(kind).validate_python(data, extra="forbid" if closed else None)
    return value


# Building an adapter costs far more than using one.
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
