"""What the settings mean in a terminal."""

from textual.color import Color

from eightsuits.store.player import Settings

_FELTS = {"green": "#0f5a3c", "blue": "#17456e", "wine": "#641c2c", "plum": "#47295e", "oak": "#5a3c20"}
_PACES = {"slow": 1.2, "normal": 0.5, "fast": 0.2, "off": 0.02}
_SHADES = {"light": 0.0, "dark": 0.55, "contrast": 1.0}


def colours(settings: Settings) -> dict[str, str]:
    """As variables for the style sheets."""
    black = Color(0, 0, 0)
    felt = Color.parse(_FELTS[settings.felt]).blend(black, _SHADES[settings.theme])
    return {"felt": felt.hex, "felt-edge": felt.blend(black, 0.45).hex}


def pace(settings: Settings) -> float:
    """The seconds between two moves that are watched."""
    return _PACES[settings.speed]
