"""The reminders that are still to come."""

from hexmarch.play.reminders.views import coming_reminders
from hexmarch.web.feeds import Part

feeds = [
    Part("reminders", lambda at: coming_reminders(at.game), books=("reminders", "rules", "parts")),
]
