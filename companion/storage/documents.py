"""Openings and entries as JSON documents. This is the saved format: see docs/saved-games.md."""

import json
import sys
from collections.abc import Mapping
from hashlib import blake2s
from typing import Any, TypeVar, cast

from cattrs.errors import CattrsError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn
from cattrs.preconf.json import make_converter

from companion.board.edition import Edition
from companion.board.squares import Kind, Square
from companion.calls.forms import CALLS
from companion.games import GAMES
from companion.ledger.call import Call
from companion.ledger.entry import REGISTERS, Change, Entry, Opening
from companion.refusal import Unreadable
from companion.storage import format_1

FORMAT = 2
_NEWER = "It was saved by a newer Companion, and holds what this one does not know. Update Companion."

Document = dict[str, Any]
T = TypeVar("T")


class Damaged(Unreadable):
    """A document that is not as it was written."""


_converter = make_converter(omit_if_default=True, detailed_validation=False, forbid_extra_keys=True)
_REGISTERS = {str(register): register for register in REGISTERS}
_readers: dict[str, Any] = {}
_writers: dict[str, Any] = {}


def _write_call(call: Call) -> Document:
    if call.tag not in _writers:
        _writers[call.tag] = make_dict_unstructure_fn(type(call), _converter, _cattrs_omit_if_default=True)
    return {"is": call.tag, **_writers[call.tag](call)}


def _read_call(document: Document, _: type) -> Any:
    fields = dict(document)
    if (tag := fields.pop("is")) not in _readers:
        _readers[tag] = make_dict_structure_fn(CALLS[tag], _converter)
    return _readers[tag](fields, CALLS[tag])


def _write_change(change: Change) -> list[Any]:
    return [str(change.register), change.key, *map(_converter.unstructure, (change.before, change.after))]


def _read_change(document: list[Any], _: type) -> Change:
    name, key, *values = document
    register = _REGISTERS[name]
    return Change(
        register, str(key), *(None if v is None else _converter.structure(v, register.kind) for v in values)
    )


def _read_square(document: Document, _: type) -> Square:
    return format_1.read_square(document) if format_1.is_old(document) else _read_new_square(document, Square)


_converter.register_unstructure_hook_func(lambda kind: kind is Call, _write_call)
_converter.register_structure_hook_func(lambda kind: kind is Call, _read_call)
_converter.register_unstructure_hook(Change, _write_change)
_converter.register_structure_hook(Change, _read_change)
# A long game says "bank" and "USD" very often, and needs each only once in memory.
_converter.register_structure_hook(str, lambda text, _: sys.intern(text))
_converter.register_structure_hook(Kind, lambda text, _: Kind(text))
_read_new_square = make_dict_structure_fn(Square, _converter)
_converter.register_structure_hook(Square, _read_square)

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode
dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _seal(document: Mapping[str, Any]) -> str:
    """Shows up accidents and casual edits. It is no signature: anybody can work it out."""
    return blake2s(_canonical(document).encode(), digest_size=6).hexdigest()


def write(value: Entry | Opening | Call | Edition) -> Document:
    document: Document = _converter.unstructure(value, Call if isinstance(value, Call) else None)
    if isinstance(value, Opening):
        # Seat order must outlast a tool that sorts keys.
        document["players"] = list(document["players"].items())
    return document | {"seal": _seal(document)}


def read(document: Any, kind: type[T]) -> T:
    try:
        body = dict(document)
        is_as_written = body.pop("seal") == _seal(body)
    except (LookupError, TypeError, ValueError, RecursionError):
        raise Damaged("it is not whole") from None
    if not is_as_written:
        raise Damaged("it has been altered")
    # What is as it was written, and still makes no sense here, must not be dropped as damage.
    try:
        if kind is Opening:
            body["players"] = dict(body["players"])
        value = _converter.structure(body, kind)
    except (CattrsError, LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError):
        raise Unreadable(_NEWER) from None
    if isinstance(value, Opening) and value.game not in GAMES:
        raise Unreadable(_NEWER)
    return cast(T, format_1.completed(value)) if isinstance(value, Opening) else value


def check_format(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise Damaged("it names no format version")
    if version > FORMAT:
        raise Unreadable(
            f"It was saved by a newer Companion, in format {version}; this one reads up to format {FORMAT}."
            " Update Companion."
        )


def follows(entry: Entry, newest: int) -> bool:
    """Whether an entry can come next in a ledger whose newest has that number."""
    return entry.after == newest and all(0 != ref <= newest for ref in entry.toggles)
