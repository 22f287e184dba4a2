"""KPat's saved games. The file lists every state of the game as the cards that moved to reach it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from eightsuits.formats.layouts import checked_start, column_of
from eightsuits.formats.records import Reading, Record, mixed_suits_note
from eightsuits.formats.variants import Wanted
from eightsuits.language import msg
from eightsuits.rules.cards import RANKS, Card
from eightsuits.rules.errors import IllegalMove, RecordError, quoted
from eightsuits.rules.games import Variant
from eightsuits.rules.moves import DEAL, Move
from eightsuits.rules.position import Position
from eightsuits.rules.sequences import legal_steps, sequence_length

_RANK_NAMES = (
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
)
_CARDS = {
    (rank_name, suit_name): rank + suit
    for rank_name, rank in zip(_RANK_NAMES, RANKS, strict=True)
    for suit, suit_name in {"C": "clubs", "S": "spades", "H": "hearts", "D": "diamonds"}.items()
}
_OTHER_GAMES = {
    "acesup": "Aces Up",
    "bakersdozen": "Baker's Dozen",
    "fortyeight": "Forty & Eight",
    "grandfathersclock": "Grandfather's Clock",
}
_Piles = dict[str, list[tuple[Card, bool]]]


def read_kpat(text: str, wanted: Wanted) -> Reading:
    """The game up to its current state, with the moves so far wherever our rules can retrace them."""
    root = _parse(text)
    if root.tag != "kpat-game":
        raise RecordError(
            msg("This XML is not a KPat saved game: it starts with {tag}.", tag=quoted(root.tag))
        )
    variant = _variant(root)
    if wanted.game and (wanted.game.decks, len(wanted.game.layout)) != (variant.game.decks, 10):
        raise RecordError(
            msg(
                "This is KPat's {game}, so it can't be read as {wanted}.",
                game=variant.game.name,
                wanted=wanted.game.name,
            )
        )
    variant = Variant(wanted.game or variant.game, variant.suits)
    positions = (_position(variant, piles) for piles in _states(root, variant))
    start = now = next(positions, None)
    if start is None or now is None:
        raise RecordError(msg("This KPat game holds no cards."))
    moves: list[Move] = []
    made = dropped = mixed = 0
    for position in positions:
        if position.columns == now.columns:
            continue
        made += 1
        if steps := _retraced(now, position):
            now, mixed = now.play_all(steps), mixed + (len(steps) > 1)
            moves += steps
        else:
            start, now, moves, dropped, mixed = position, position, [], made, 0
    notes = [
        msg("Read as {game}.", game=str(variant)),
        msg(
            "KPat's move {move} can't be made under the rules of {game}, so the game starts after it, "
            "without the moves before.",
            move=dropped,
            game=variant.game.name,
        )
        if dropped
        else "",
        mixed_suits_note(mixed),
        msg("The moves that were undone in KPat are left out.") if _has_undone_moves(root) else "",
    ]
    return Reading(Record(start, tuple(moves)), tuple(filter(None, notes)))


def _has_undone_moves(root: Element) -> bool:
    return any(state.get("current") == "true" for state in root.findall("state")[:-1])


def _retraced(before: Position, after: Position) -> tuple[Move, ...]:
    """The legal moves that do what one move did in KPat, if there are any."""
    changed = [index for index, column in enumerate(before.columns) if column != after.columns[index]]
    moves = [
        Move(source, target, cards)
        for source, target in (permutations(changed, 2) if len(changed) == 2 else ())
        for cards in range(1, sequence_length(before, source) + 1)
    ]
    for move in [DEAL] if len(after.stock) < len(before.stock) else moves:
        with suppress(IllegalMove):
            if before.play_all(steps := legal_steps(before, move)).columns == after.columns:
                return steps
    return ()


def _parse(text: str) -> Element:
    def refuse(*_: object) -> None:
        raise RecordError(
            msg(
                "XML with a DTD or entities is refused. If KPat wrote this in its legacy format, "
                "save the game again as a .kpat file."
            )
        )

    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartDoctypeDeclHandler = parser.EntityDeclHandler = refuse
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    try:
        parser.Parse(text.strip(), True)
    except expat.ExpatError as error:
        cause = msg("This XML is damaged: {error}.", error=expat.ErrorString(error.code))
        raise RecordError(cause, error.lineno) from None
    return builder.close()


def _variant(root: Element) -> Variant:
    game, suits = root.get("game-type", ""), root.get("game-type-options", "4").strip()
    if game == "simplesimon":
        return Variant.of("simple-simon")
    if game != "spider":
        name = quoted(_OTHER_GAMES.get(game, game.capitalize()))
        raise RecordError(
            msg(
                "This is KPat's {game}, which Eightsuits does not have. It reads Spider and Simple Simon.",
                game=name,
            )
        )
    if suits not in ("1", "2", "4"):
        raise RecordError(
            msg("This is KPat's Spider with {suits} suits. Eightsuits has 1, 2 and 4.", suits=quoted(suits))
        )
    # KPat lets the player deal with an empty column.
    return Variant.of("relaxed-spider", int(suits))


def _states(root: Element, variant: Variant) -> Iterator[_Piles]:
    piles: dict[str, list[int]] = defaultdict(list)
    places: dict[int, str] = {}
    faces: dict[int, tuple[Card, bool]] = {}
    for state in root.findall("state"):
        for move in state.findall("move"):
            pile = move.get("pile", "")
            for index, element in enumerate(move.findall("card"), _number(move, "position")):
                identity = _number(element, "id")
                named = (element.get("rank", ""), element.get("suit", ""))
                if named not in _CARDS:
                    raise RecordError(
                        msg(
                            "This KPat game has a card that is none: {text}.", text=quoted(" of ".join(named))
                        )
                    )
                was_up = identity in faces and faces[identity][1]
                faces[identity] = (_CARDS[named], element.get("turn", "face-up" * was_up) == "face-up")
                if len(faces) > 52 * variant.game.decks:
                    raise RecordError(msg("This KPat game has more cards than its decks hold."))
                if identity in places:
                    piles[places[identity]].remove(identity)
                    if not piles[places[identity]]:
                        del piles[places[identity]]
                piles[pile].insert(index, identity)
                places[identity] = pile
        if state.find("move") is not None:
            yield {name: [faces[identity] for identity in pile] for name, pile in piles.items()}
        if state.get("current") == "true":
            return


def _number(element: Element, attribute: str) -> int:
    value = element.get(attribute, "").strip()
    if not (value.isascii() and value.isdigit() and len(value) < 12):
        raise RecordError(
            msg(
                "In this KPat game a {tag}'s {attribute} is {text}, not a number.",
                tag=element.tag,
                attribute=attribute,
                text=quoted(value),
            )
        )
    return int(value)


def _position(variant: Variant, piles: _Piles) -> Position:
    column, foundation = ("stack", "legs") if variant.game.stock_size else ("store", "target")
    columns = tuple(column_of(piles.get(f"{column}{index}", [])) for index in range(10))
    stock = tuple(card for index in range(5) for card, _ in piles.get(f"redeals{index}", [])[::-1])
    finished = tuple("K" + pile[0][0][1] for index in range(8) if (pile := piles.get(f"{foundation}{index}")))
    return checked_start(Position(variant, columns, stock if variant.game.stock_size else (), finished))
