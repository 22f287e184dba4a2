"""What a player is told about saved games."""

from pathlib import Path

from eightsuits.words.numbers import several

NO_SUCH_GAME = "There is no such game."
DISK_FAULT = "the disk is full or failing"
LOCKED = "another program is holding the saved games"
UNSAVED_AT_EXIT = "Your latest moves could not be saved."
_KEEP_A_COPY = "Statistics has an export, to keep a copy."
STORAGE_REFUSED = f"This browser lets nothing be stored, so your games end with this tab. {_KEEP_A_COPY}"
NEWER_IN_BROWSER = (
    "Your games were saved by a newer Eightsuits, and are left as they are. Nothing is saved until you close "
    "its tabs and open it again."
)


def browser_cannot_save(full: bool) -> str:
    return f"Nothing can be saved: this browser's storage {'is full' if full else 'is failing'}."


def imported_unsaved(trouble: str) -> str:
    return f"The games are here, but not saved, so keep the file. {trouble}"


def mended(kept: int, lost: int, settings_kept: bool) -> str:
    losses = [several(lost, "game")] * (lost > 0) + ["your settings"] * (not settings_kept)
    said = f"This browser's storage was damaged. {several(kept, 'game')} could be kept."
    return f"{said} Lost: {' and '.join(losses)}."


def cannot_use(folder: Path, cause: str) -> str:
    return f"Nothing can be saved in {folder} ({cause})."


def unread(trouble: str) -> str:
    return f"The saved games can't be read just now. {trouble}"


def playing_unsaved(trouble: str) -> str:
    if trouble in (STORAGE_REFUSED, NEWER_IN_BROWSER):
        return trouble
    return f"{trouble} Play on, and keep Eightsuits running: it saves your moves as soon as it can."


def newer(path: Path, version: int) -> str:
    return (
        f"{path} was written by a newer Eightsuits (format {version}), and was left as it is. "
        "Upgrade, or set EIGHTSUITS_HOME to another folder."
    )


def rebuilt(aside: Path | None, kept: int, lost: int, all_read: bool, settings_kept: bool) -> str:
    """`aside` is where a damaged file was put, or None if the file had been removed."""
    losses = [several(lost, "game")] * (lost > 0) + ["your settings"] * (not settings_kept)
    said = [
        "The file of saved games was damaged." if aside else "The file of saved games was removed.",
        f"{several(kept, 'game')} could be kept." if kept else "No game in it could be kept.",
        f"Lost: {' and '.join(losses)}." * bool(losses),
        "Part of it could not be read at all, and may have held more." * (not all_read),
        "Nothing was lost." * (all_read and not losses),
        f"The damaged file is set aside as {aside}." if aside else "It has been written again.",
    ]
    return " ".join(filter(None, said))


def imported(added: int, parted: int) -> str:
    both = f" {several(parted, 'game')} had other moves here than there, so both copies are kept." * (
        parted > 0
    )
    return f"Imported {several(added, 'game')}.{both}"


def import_failed(trouble: str, saved: int) -> str:
    outcome = (
        f"Only {several(saved, 'game')} came in; import again for the rest"
        if saved
        else "Nothing was imported"
    )
    return f"{outcome}. {trouble}"
