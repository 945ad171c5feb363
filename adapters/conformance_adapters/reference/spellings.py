"""Other ways in which the files can say the same body, and how they are read back.

`{"$var": KEY}` stands for the value that the file's `variables` have under that key, and
`{"$json": TEXT}` for the value that the text holds.
"""

import json
from typing import Any

from conformance import Adapter

Json = dict[str, Any]
SPELLINGS = ("unknown", "literal-json", "nulls")


def spelled(document: Json, spelling: str) -> Json:
    body = document["body"]
    if spelling == "unknown":
        return {**document, "body": {key: {"$var": key} for key in body}, "variables": body}
    if spelling == "nulls":
        fields = Adapter.body_schema(document["kind"])["properties"]
        return {**document, "body": dict.fromkeys(fields) | body}
    return {**document, "body": {key: _as_text(value) for key, value in body.items()}}


def _as_text(value: Any) -> Any:
    if not isinstance(value, dict | list):
        return value
    return {"$json": json.dumps(value, indent=1, ensure_ascii=False)}


class Reader:
    def body(self, document: Json) -> Json:
        return {key: self.value(value, document) for key, value in document["body"].items()}

    def value(self, written: Any, document: Json) -> Any:
        match written:
            case {"$var": str(key)} if key in document.get("variables", ()):
                return document["variables"][key]
            case {"$json": str(text)} if len(written) == 1:
                return json.loads(text)
        return written
