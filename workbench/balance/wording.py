"""Numbers as each language writes them. Each is worded later, like any message."""

from workbench.text.messages import Message, msg, plural


def whole(number: int) -> Message | str:
    if number < 1000:
        return str(number)
    return msg("{thousands},{units}", thousands=whole(number // 1000), units=f"{number % 1000:03}")


def decimal(number: float, places: int = 1, *, signed: bool = False) -> Message | str:
    text = f"{abs(number):.{places}f}"
    sign = "" if not float(text) else "−" if number < 0 else "+" * signed
    units, _, tenths = text.partition(".")
    return msg("{units}.{tenths}", units=sign + units, tenths=tenths) if tenths else sign + units


def percent(share: float, places: int = 0) -> Message:
    return msg("{number}%", number=decimal(100 * share, places))


def games(count: int) -> Message:
    return plural("{count} game", "{count} games", count, count=whole(count))


def upper_first(words: str) -> str:
    return words[:1].upper() + words[1:]
