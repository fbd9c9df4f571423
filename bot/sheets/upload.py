"""The checks on an attached file before any reader sees it."""

from rules.refusal import Refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = 10 * MEGABYTE
LONGEST_TEXT = MEGABYTE


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal("A file can be at most 10 MB.")


def check_text_size(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refusal("A sheet's text can be at most 1 MB. Leave out the history and try again.")


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            "That file is not a PDF, an xlsx workbook or UTF-8 text. Save it as one of those (in "
            "Excel, CSV UTF-8), or run /character import without a file and paste the sheet."
        ) from None
