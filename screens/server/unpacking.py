"""Reading a device's message without letting it grow: one byte of msgpack can be a whole dict in memory."""

from typing import Any

import msgpack
from flet.messaging import protocol

# Only a chosen file is large, and that comes as bytes. A tap has about ten values.
_MOST_VALUES = 10_000
_MOST_IN_ONE = 1_000
_MOST_TEXT = 4 * 2**20


def unpack(message: memoryview) -> Any:
    """Raises ValueError as soon as it holds more than any page sends."""
    values = text = 0

    def counted(container: Any) -> Any:
        nonlocal values, text
        inside = [*container, *container.values()] if isinstance(container, dict) else container
        values += 1 + len(inside)
        text += sum(len(value) for value in inside if isinstance(value, str))
        if values > _MOST_VALUES or text > _MOST_TEXT:
            raise ValueError("the message holds too much")
        return container

    return msgpack.unpackb(
        message,
        ext_hook=protocol.decode_ext_from_msgpack,
        list_hook=counted,
        object_hook=counted,
        max_array_len=_MOST_IN_ONE,
        max_map_len=_MOST_IN_ONE,
        max_str_len=_MOST_TEXT,
        max_ext_len=_MOST_IN_ONE,
    )
