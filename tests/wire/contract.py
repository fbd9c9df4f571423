"""What Discord would reject: by its stated limits, and by its own schema where that is at hand."""

import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

SCHEMA = Path(__file__).parents[3] / "shared" / "discord" / "openapi.json"


def check_limits(body):
    """Of a message, a modal or suggestions. The schema knows neither sums nor uniqueness."""
    embeds = body.get("embeds") or []
    assert len(body.get("content") or "") <= 2000
    assert len(embeds) <= 10
    assert sum(len(text) for embed in embeds for text in _texts(embed)) <= 6000
    rows = body.get("components") or []
    parts = [part for row in rows for part in row.get("components") or [row["component"]]]
    assert len(rows) <= 5
    assert all(len(row.get("components", ())) <= 5 for row in rows)
    assert len({part["custom_id"] for part in parts}) == len(parts)
    assert all(
        len(part["custom_id"]) <= 100 and len(part.get("label") or "") <= 80 for part in parts
    )
    assert len(body.get("choices", ())) <= 25
    if "content" in body and "allowed_mentions" in body:
        assert not body["allowed_mentions"]["parse"]


def faults(method, route, body):
    error = best_match(_validator(method, route).iter_errors(_with_ids_as_text(body)))
    return [f"{method} {route} {error.json_path}: {error.message[:300]}"] if error else []


def _with_ids_as_text(value, name=""):
    """The library sends these as numbers, which Discord takes although its schema says text."""
    if isinstance(value, dict):
        return {key: _with_ids_as_text(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_ids_as_text(each, name) for each in value]
    return str(value) if name in ("id", "users") and isinstance(value, int) else value


def _texts(embed):
    yield from (embed.get(name, "") for name in ("title", "description"))
    yield from (embed.get("author", {}).get("name", ""), embed.get("footer", {}).get("text", ""))
    yield from (field[part] for field in embed.get("fields", ()) for part in ("name", "value"))


@cache
def _validator(method, route):
    document = _document()
    body = document["paths"][route][method.lower()]["requestBody"]["content"]["application/json"]
    return Draft202012Validator(body["schema"] | {"components": document["components"]})


@cache
def _document():
    return json.loads(SCHEMA.read_bytes())
