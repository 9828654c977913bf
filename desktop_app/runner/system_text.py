"""Decodes a user's source, and what their program prints."""

import codecs
import locale

from desktop_app.formats.judge_input.text import decode


def decode_local(data: bytes) -> str:
    """What is not Unicode is in the system's encoding, such as GBK on a Chinese Windows."""
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)  # An output may be cut off anywhere.
    except UnicodeDecodeError:
        if not data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return data.decode(locale.getencoding(), "replace")
    return decode(data)
