"""A Gymnasium environment for every game. Importing this module registers "Eightsuits-v0"."""

from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from eightsuits.formats.layouts import checked_start
from eightsuits.formats.readers import read_record
from eightsuits.formats.records import Record
from eightsuits.rules import DEAL, FOUNDATION, EightsuitsError, Move, Position, Variant, View
from eightsuits.rules.cards import RANK, SUITS
from eightsuits.rules.deals import RANDOM_DEALS, numbered_deal, read_number
from eightsuits.rules.errors import quoted

__all__ = ["SpiderEnv"]

Observation = dict[str, NDArray[np.uint8]]
FACE_DOWN = 53
_NUMBER = {card: SUITS.index(card[1]) * 13 + rank for card, rank in RANK.items()}


class SpiderEnv(gymnasium.Env[Observation, int]):
    """Observes only what a player sees. docs/programmers/agents.md describes the spaces and the reward."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 4}  # type: ignore[misc]

    def __init__(
        self, game: str = "big-spider", suits: int = 4, collect: str = "auto", render_mode: str | None = None
    ) -> None:
        self.variant, self.render_mode = Variant.of(game, suits, collect), render_mode
        columns, cards = range(len(self.variant.game.layout)), len(self.variant.pack)
        between = [
            Move(source, target, count) for source in columns for target in columns for count in range(1, 14)
        ]
        self.moves: tuple[Move, ...] = (*between, *(Move(source, FOUNDATION) for source in columns), DEAL)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        # Python writes to a bytearray far faster than to an array.
        self._cells = bytearray(len(columns) * cards)
        self._shape = (len(columns), cards)
        self.action_space = spaces.Discrete(len(self.moves))  # type: ignore[assignment]
        self.observation_space = spaces.Dict(  # type: ignore[assignment]
            columns=spaces.Box(0, FACE_DOWN, self._shape, np.uint8),
            stock=spaces.Box(0, cards, (1,), np.uint8),
            foundations=spaces.Box(0, 52, (cards // 13,), np.uint8),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may name a `deal`, or give a `position`: a Position, a Record or a record's text."""
        super().reset(seed=seed)
        self._enter(self._start(options or {}), None)
        return self._observation(), {"action_mask": self.action_masks()}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        before, legal = self._position, action in self._legal
        if legal:
            self._enter(before.play(self.moves[action]), before)
        reward = 0.0
        if self._position.foundations != before.foundations:
            sent = sum(map(RANK.__getitem__, self._position.foundations)) - sum(
                map(RANK.__getitem__, before.foundations)
            )
            reward = sent / self._shape[1]
        info = {
            "action_mask": self.action_masks(),
            "illegal": not legal,
            "won": not self._legal and self._position.won,
        }
        return self._observation(), reward, not self._legal, False, info

    def action_masks(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        for action in self._legal:
            mask[action] = 1
        return mask

    def action_for(self, move: Move) -> int:
        return self._actions[move]

    def view(self) -> View:
        return self._position.view()

    def render(self) -> Any:
        view = self.view()
        lines = [f"{n:>2}: {' '.join(('##',) * down + up)}" for n, (down, up) in enumerate(view.columns, 1)]
        return "\n".join([*lines, f"stock: {view.stock}", f"foundations: {' '.join(view.foundations)}"])

    def _start(self, options: dict[str, Any]) -> Position:
        if unknown := [key for key in options if key not in ("deal", "position")]:
            raise EightsuitsError(f"There is no option {quoted(unknown[0])}: give 'deal' or 'position'.")
        if len(options) > 1:
            raise EightsuitsError("Give either 'deal' or 'position', not both.")
        if "position" in options:
            return self._checked(options["position"])
        if "deal" in options:
            return numbered_deal(self.variant, read_number(str(options["deal"]).removesuffix(".0")))
        return numbered_deal(self.variant, int(self.np_random.integers(100_001, RANDOM_DEALS)))

    def _checked(self, given: object) -> Position:
        given = read_record(given) if isinstance(given, str | bytes) else given
        position = given.position() if isinstance(given, Record) else given
        if not isinstance(position, Position):
            raise EightsuitsError(
                f"'position' is a Position, a Record or a record's text, not a {type(given).__name__}."
            )
        if (its := position.variant) != self.variant:
            raise EightsuitsError(
                f"This position needs an environment made with game={its.game.id!r}, suits={its.suits}, "
                f"collect={its.collect!r}."
            )
        if "?" in position.stock or any("?" in down + up for down, up in position.columns):
            raise EightsuitsError(
                "The environment needs every card, and some here are unknown. "
                "position.view().sample(seed) fills them in."
            )
        if len(position.columns) != self._shape[0]:
            raise EightsuitsError(
                f"{its.game.name} has {self._shape[0]} columns, not {len(position.columns)}."
            )
        return checked_start(position)

    def _enter(self, position: Position, before: Position | None) -> None:
        room = self._shape[1]
        for index, column in enumerate(position.columns):
            if before is None or column is not before.columns[index]:
                row = bytes([FACE_DOWN] * len(column.down) + [_NUMBER[card] for card in column.up])
                self._cells[index * room : (index + 1) * room] = row.ljust(room, b"\0")
        self._position = position
        self._legal = [self._actions[move] for move in position.legal_moves()]

    def _observation(self) -> Observation:
        tops = [_NUMBER[card] for card in self._position.foundations]
        return {
            "columns": np.ndarray(self._shape, np.uint8, self._cells).copy(),
            "stock": np.array([len(self._position.stock)], np.uint8),
            "foundations": np.array(tops + [0] * (self._shape[1] // 13 - len(tops)), np.uint8),
        }


gymnasium.register("Eightsuits-v0", "eightsuits.env:SpiderEnv", max_episode_steps=2000)
