"""Bringing a campaign file up to the present format.

The present rows and the held ones are rewritten, in one transaction. History never is: the file
notes the last order saved before each step, and `History` reshapes those orders as it reads them.
"""

from hexmarch.books import Change
from hexmarch.store import schema
from hexmarch.store.faults import UnavailableError
from hexmarch.store.file import CampaignFile
from hexmarch.store.upgrades import STEPS
from hexmarch.store.upgrades.step import Step, upgraded


def is_outdated(file: CampaignFile) -> bool:
    """Inside a transaction."""
    taken = file.head.upgrades
    if taken is None:
        return True
    if taken.keys() - {step.name for step in STEPS}:
        raise UnavailableError(
            f"{file.path} was saved by a newer Hexmarch. Upgrade to open it. "
            "It has been left untouched."
        )
    return len(taken) < len(STEPS)


def migrate(file: CampaignFile) -> None:
    """Inside a write. It does nothing to a file that is up to date."""
    if not is_outdated(file):
        return
    if file.head.upgrades is None:
        schema.leave_format_1(file.database)
    taken = dict(file.head.upgrades or {})
    file.revise()
    for step in STEPS:
        if step.name not in taken:
            _reshape(file, step)
            taken[step.name] = file.last_order()
    file.head = file.head._replace(upgrades=taken)


def _reshape(file: CampaignFile, step: Step) -> None:
    book, database = step.book, file.database
    present = dict(file.rows(book))
    held = database.execute("SELECT key, value FROM held WHERE book = ?", (book,))
    since_held = upgraded([Change(book, key, was, present.get(key)) for key, was in held], [step])
    made = upgraded([Change(book, key, None, value) for key, value in present.items()], [step])
    file.put((book, key, None) for key in present)
    file.put((row.book, row.key, row.after) for row in made)
    database.execute("DELETE FROM held WHERE book = ?", (book,))
    database.executemany(
        "INSERT OR REPLACE INTO held VALUES (?, ?, ?)",
        [(row.book, row.key, row.before) for row in since_held],
    )
