"""One way in which data does not fit a schema."""

from typing import NamedTuple

from conformance._base.errors import Problem
from conformance._format.document import Document
from conformance._format.pointers import Pointer, format_path


class Violation(NamedTuple):
    pointer: Pointer
    message: str
    keyword: str

    @property
    def about_key(self) -> bool:
        return self.keyword in ("additionalProperties", "propertyNames", "required")

    def text(self, prefix: Pointer = ()) -> str:
        inside = self.about_key and self.keyword != "required"
        where = format_path((*prefix, *(self.pointer[:-1] if inside else self.pointer)))
        return f"{where}: {self.message}" if where else self.message

    def problem(self, document: Document) -> Problem:
        return document.problem(self.pointer, self.text(), key=self.about_key)
