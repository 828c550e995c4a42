"""Calendars in the shape that Simple Calendar saves."""


def month(name, days, leap_days=None, **more):
    leap_days = days if leap_days is None else leap_days
    return {"name": name, "numberOfDays": days, "numberOfLeapYearDays": leap_days, **more}


def season(name, month, day, **more):
    sun = {"sunriseTime": 6 * 3600 + 1800, "sunsetTime": 18 * 3600}
    return {"name": name, "startingMonth": month, "startingDay": day, **sun, **more}


def note(name, month, day, *, year=701, repeats=0, **more):
    data = {"startDate": {"year": year, "month": month, "day": day}, "repeats": repeats}
    return {"name": name, "flags": {"foundryvtt-simple-calendar": {"noteData": data}}, **more}


def saved_calendar(**changes):
    """Years of 31 days, or 32 with the Moot, and weeks of 5. It is the 9th of Frost 703."""
    calendar = {
        "currentDate": {"year": 703, "month": 0, "day": 8, "seconds": 0},
        "leapYear": {"rule": "custom", "customMod": 4},
        "months": [
            month("Frost", 10),
            month("Kindling", 1, intercalary=True),
            month("Bloom", 10),
            month("Moot", 0, 1, intercalary=True),
            month("Reaping", 10),
        ],
        "weekdays": [{"name": name} for name in ("Ash", "Birch", "Cedar", "Deal", "Elm")],
        "seasons": [season("Spring", 2, 3), season("Fall", 4, 0), season("Winter", 4, 7)],
        "moons": [
            {
                "name": "Pale",
                "cycleLength": 8,
                "firstNewMoon": {"year": 703, "month": 0, "day": 0},
                "cycleDayAdjust": 0.5,
            }
        ],
        "year": {"postfix": " AV", "firstWeekday": 0, "yearZero": 0},
    }
    notes = [
        note("Fire night", 1, 0, repeats=3, content="<p>Bring <b>wood</b></p>"),
        note("The old war", 0, 0),
    ]
    return {"calendar": calendar | changes, "notes": notes}
