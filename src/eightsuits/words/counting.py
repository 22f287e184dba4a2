"""Numbers as a player reads them."""


def several(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def percent(share: float) -> str:
    return f"{int(share * 100 + 0.5)}%"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
