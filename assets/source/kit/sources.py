"""Reads source text as editors really save it, and names the error for a mistake in it."""

import codecs
from pathlib import Path


class SourceError(ValueError):
    """A mistake in a source file. The message names the file, the line and the cause."""


def read_text(path: Path) -> str:
    data = path.read_bytes()
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        number = data.count(b"\n", 0, error.start) + 1
        raise SourceError(f"{path}:{number}: the text is neither UTF-8 nor UTF-16") from None
