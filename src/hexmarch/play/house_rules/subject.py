"""House rules, as the game takes them in."""

from hexmarch.play.house_rules.source import AS_LOADED, BROUGHT_ALONG
from hexmarch.play.subject import Subject

SUBJECT = Subject(books=(AS_LOADED, BROUGHT_ALONG), orders=("house_rules",))
