"""The checks on an attached file before any reader sees it."""

from rules.refusal import Refusal

LARGEST_SHEET = 1024 * 1024


def check_size(size: int) -> None:
    if size > LARGEST_SHEET:
        raise Refusal("A sheet can be at most 1 MB. Leave out the history and try again.")


def decode(data: bytes) -> str:
    check_size(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            "That file is not UTF-8 text. Save it as plain text with the encoding UTF-8, or run "
            "/character import without a file and paste the sheet."
        ) from None
