"""The ids of objects."""

import os
import re
import string

from conformance._service.simulator.wire.refusals import Refusal

_ALPHABET = [each for each in string.digits + string.ascii_letters if each not in "0OIl"]


def new_id(prefix: str) -> str:
    return f"{prefix}01" + "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in os.urandom(22))


def require_id(text: str, prefix: str, noun: str) -> None:
    if not re.fullmatch(f"{prefix}[0-9A-Za-z]{{24}}", text):
        raise Refusal("wire/absent-and-malformed-ids", f"Invalid {noun} ID.")
