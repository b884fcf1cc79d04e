"""Opening a file that somebody has chosen, be it a backup or calls."""

from pathlib import Path

from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.replay import replay
from companion.storage.backup import read_backup
from companion.text.files import Tell, check_is_plain, tell_nobody


def read_game(
    data: bytes, folder: Path | None = None, skip_refused: bool = False, tell: Tell = tell_nobody
) -> tuple[Ledger, list[str]]:
    """A backup or a file of calls, whichever it is, and the lines of it that were skipped."""
    check_is_plain(data)
    if data[:400].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith((b"{", b"[")):
        return read_backup(data), []
    played = replay(data, folder, tell)
    refused = [f"Line {outcome.line}: {outcome.says}" for outcome in played.refused]
    if refused and not skip_refused:
        more = [f"And {len(refused) - 5:,} more."] if len(refused) > 5 else []
        raise RefusedLines(
            "\n".join(["Nothing was saved, because the rules refuse these calls.", *refused[:5], *more])
        )
    return played.ledger, refused


class RefusedLines(Refusal):
    pass
