"""Lists of games: those that can be chosen, those in progress, and those that were played."""

from msgspec.structs import asdict

from eightsuits.dealing import catalogue
from eightsuits.play.tally import Tally
from eightsuits.rules import GAMES, Variant
from eightsuits.store.store import Store
from eightsuits.table.answers import GameFacts, GameList, PastGame, PastGames, Preview, Setting, SettingList
from eightsuits.table.changes import read_level
from eightsuits.table.games import Games
from eightsuits.table.requests import AskPreview
from eightsuits.table.suggestions import suggestion
from eightsuits.words import deals as deal_words
from eightsuits.words import table as words
from eightsuits.words.along import ORIGIN
from eightsuits.words.rulebook import facts, rules_page
from eightsuits.words.settings import CHOICES, SWITCHES

_PAGE = 20
_FEATURED = ("big-spider", "freds-spider")


def setting_list() -> SettingList:
    choices = (Setting(name, label, values=values) for name, (label, values) in CHOICES.items())
    return SettingList([*choices, *(Setting(name, *its) for name, its in SWITCHES.items())])


def game_list() -> GameList:
    return GameList(
        [
            GameFacts(
                **facts(game),
                rules=rules_page(game),
                featured=game.id in _FEATURED,
                rarely_winnable=Variant(game).rarely_winnable,
            )
            for game in GAMES.values()
        ]
    )


def origin_of(tally: Tally) -> str:
    if tally.is_exercise:
        return words.exercise_origin(is_lesson=bool(tally.lesson))
    return ORIGIN if tally.along else words.origin(tally.daily, tally.level, tally.measured, tally.deal)


def _about(variant: Variant, request: AskPreview) -> list[str]:
    level = read_level(request.level)
    # A numbered deal's entry starts with its number.
    entries = catalogue.entries(variant, level).values() if level else ["0"]
    arranged = sum(not entry[0].isdigit() for entry in entries) / len(entries)
    deal = (
        deal_words.about_number(variant)
        if request.deal.strip()
        else deal_words.about_level(variant, level, *catalogue.win_rates(variant, level), arranged)
    )
    return [variant.game.summary, deal_words.about_suits(variant), deal]


def _listed(tally: Tally, store: Store, games: Games) -> PastGame:
    on_table, variant = tally.id == store.player.current, Variant.of(tally.game, tally.suits)
    figures = (
        words.figures(tally.final_score or 0, tally.final_moves or 0, tally.final_seconds or 0)
        if tally.result
        else words.progress(tally.moves, tally.seconds)
    )
    return PastGame(
        **asdict(tally),
        name=variant.game.name,
        title=str(variant),
        outcome=words.outcome(tally.result, bool(tally.clean), tally.stuck, on_table),
        details=words.details(origin_of(tally), figures, tally.counts),
        can_continue=tally.is_open and not on_table,
        can_review=games.allows_review(tally),
    )


def past(skip: int, store: Store, games: Games) -> PastGames:
    """Games with at least one move: those in progress, then the others, newest first."""
    played = (tally for tally in store.tallies.values() if tally.is_played)
    found = sorted(played, key=lambda tally: (tally.result is None, tally.started), reverse=True)[
        max(skip, 0) :
    ]
    return PastGames([_listed(tally, store, games) for tally in found[:_PAGE]], len(found) > _PAGE)


def preview(request: AskPreview, store: Store, games: Games) -> Preview:
    variant = Variant.of(request.game, request.suits)
    at_stake = games.in_slot((variant.game.id, variant.suits, None))
    at_stake = at_stake if at_stake and not at_stake.stuck else None
    return Preview(
        about=_about(variant, request),
        suggestion=suggestion(store.tallies.values()),
        warning=words.gives_up(str(variant), at_stake.moves) if at_stake else "",
        at_stake=_listed(at_stake, store, games) if at_stake else None,
        waiting=[_listed(tally, store, games) for tally in games.waiting()[:_PAGE] if not tally.stuck],
    )
