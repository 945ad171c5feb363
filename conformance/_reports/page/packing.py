"""Compresses values into chunks that scripts/packed.js unpacks one at a time."""

import base64
import json
import zlib

Place = tuple[int, int]
"""The number of a chunk, and of a value in it."""

# A chunk of this size unpacks without a wait, and is large enough to compress well.
_CHUNK_CHARACTERS = 400_000


class Packer:
    """Gathers values, and says where each will be found."""

    def __init__(self) -> None:
        self.size = 0
        """How many bytes of the page the finished chunks take."""
        self._chunks: list[str] = []
        self._values: list[str] = []
        self._characters = 0

    def add(self, value: object) -> Place:
        place = len(self._chunks), len(self._values)
        self._values.append(json.dumps(value, default=vars, separators=(",", ":")))
        self._characters += len(self._values[-1])
        if self._characters >= _CHUNK_CHARACTERS:
            self._finish_chunk()
        return place

    def finish(self) -> list[str]:
        if self._values:
            self._finish_chunk()
        return self._chunks

    def _finish_chunk(self) -> None:
        packed = zlib.compress(f"[{','.join(self._values)}]".encode())
        self._chunks.append(base64.b64encode(packed).decode())
        self.size += len(self._chunks[-1])
        self._values, self._characters = [], 0
