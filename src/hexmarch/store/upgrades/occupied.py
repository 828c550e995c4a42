"""What occupies the party was saved as the sentence that refuses to move it. It is a subject."""

from hexmarch.store.upgrades.step import Row, Step

_SUBJECTS = {
    "An encounter is under way. End it first.": "encounter",
    "An encounter is waiting. Keep, reroll or dismiss it first.": "wandering",
    "": "",
}


def _by_subject(row: Row) -> list[Row]:
    return [row._replace(value=_SUBJECTS[row.value])]


OCCUPIED_BY_SUBJECT = Step("occupied by a subject", "occupied", _by_subject)
