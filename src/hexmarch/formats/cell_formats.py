"""What an Excel cell shows, from its value and its number format."""

import re
from datetime import date, datetime, time, timedelta

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)

# Excel shows this one in the reader's own order, which the file does not record.
_LOCAL_DATE = "mm-dd-yy"
_DATE_PART = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|(y+|m+|d+)', re.IGNORECASE)
_DIGITS = re.compile(r"[#,]*(0{1,12})(?:\.(0{1,12}))?(%?)")


def shown(value: object, number_format: str) -> str:
    pattern = number_format[:255].partition(";")[0]
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return _number(value, pattern)
        case date():
            return _date(value, pattern)
        case time():
            return f"{value.hour}:{value.minute:02}"
        case timedelta():
            hours, minutes = divmod(round(value.total_seconds() / 60), 60)
            return f"{hours}:{minutes:02}"
    return re.sub(r"_x(00[0-9A-Fa-f]{2})_", lambda code: chr(int(code[1], 16)), str(value))


def _number(value: float, pattern: str) -> str:
    """Zeros that the format adds are kept, so `01.10` is not `1.1`."""
    digits = _DIGITS.fullmatch(pattern)
    if not digits:
        return f"{value:.12g}"
    whole, places, percent = len(digits[1]), len(digits[2] or ""), digits[3]
    width = whole + places + bool(places) + (value < 0)
    return f"{value * (100 if percent else 1):0{width}.{places}f}{percent}"


def _date(day: date, pattern: str) -> str:
    if isinstance(day, datetime) and day.time() != time():
        return day.isoformat(" ", "minutes")
    if pattern == _LOCAL_DATE or "h" in pattern.casefold():
        pattern = "yyyy-mm-dd"

    def spelt(part: re.Match[str]) -> str:
        code = (part[3] or "").casefold()
        if not code:
            return part[1] or part[2] or ""
        if code[0] == "y":
            return str(day.year)[-2 if len(code) < 3 else 0 :]
        if len(code) < 3:
            return f"{day.month if code[0] == 'm' else day.day:0{len(code)}}"
        name = MONTHS[day.month - 1] if code[0] == "m" else f"{day:%A}"
        return name[:3] if len(code) == 3 else name

    return _DATE_PART.sub(spelt, pattern)
