"""Plays many games at once, and turns what happens into things to learn.

A turn runs from one new card to the next. The quick network finds plans, and the deep one picks from them.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from eightsuits import Variant
from eightsuits.coach import buffers
from eightsuits.kernels import board, features, planning
from eightsuits.kernels.planning import PlanBuffers, PlanLimits
from eightsuits.rules.deals import numbered_deal
from eightsuits.solver.packing import CODE, pack_view
from training import games as g
from training import inputs
from training.devices import run
from training.endgames import Endgames
from training.learning import Learner, Memory

_SPLITS = 2
_CANDIDATES = 5  # and one more at random
_NOISE, _EXPLORATION = 0.05, 0.05  # in log-odds; and the share of turns that play any candidate
_MEASURED = 8  # one game in this many is played as well as can be, to the end, for the win rate
_BREAK_OFF = 0.25  # the share of turns that end a game that is all but decided
_HOPELESS = 0.03
_RECENT = 16  # turns that a correction goes back


class Lesson(NamedTuple):
    """A game to play. With `kindness`, better cards come more often than they should."""

    variant: Variant
    kindness: float = 0.0


class Options(NamedTuple):
    limits: PlanLimits
    consolation: float
    sure: float
    handicap: int
    lookahead: int


def _blank_game(variant: Variant) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Cards, rules and unseen counts, before any card is shown."""
    cards, rules = pack_view(numbered_deal(variant, 1).view())
    unseen = np.bincount([CODE[card] for card in variant.pack], minlength=features.UNSEEN)
    unseen[features.SUITS] = variant.suits
    return np.resize(cards, g.CARDS), np.resize(rules, g.CARDS), unseen


def _new_games(count: int, width: int, device: torch.device) -> g.Games:
    def zeros(*shape: int, dtype: torch.dtype = torch.int64) -> Tensor:
        return torch.zeros(count, *shape, dtype=dtype, device=device)

    unused, one = np.empty(1, np.int64), buffers.new_plan_buffers(width, _SPLITS)
    one = one._replace(trail=unused, moves=unused, board=unused)
    return g.Games(
        status=zeros(g.STATUS),
        rules=zeros(g.CARDS),
        piles=zeros(1 << (width * 256).bit_length()),
        rng=torch.randint(2**60, (count, 1), device=device),
        cards=zeros(g.CARDS),
        unseen_before=zeros(features.UNSEEN),
        samples=zeros(g.SAMPLES, board.BOARD),
        samples_unseen=zeros(g.SAMPLES, g.UNSEEN_ROW),
        unseen=zeros(g.UNSEEN_ROW),
        plans=PlanBuffers(*(zeros(*part.shape, dtype=torch.from_numpy(part).dtype) for part in one)),
        best=zeros(dtype=torch.float32),
        children=zeros(g.CHILDREN, board.BOARD),
    )


class SelfPlay:
    def __init__(
        self,
        lessons: Sequence[Lesson],
        count: int,
        options: Options,
        learner: Learner,
        memory: Memory,
        jobs: int,
    ) -> None:
        device = self._device = memory.targets.device
        self._lessons, self._options, self._learner, self._memory = lessons, options, learner, memory
        self.games, self.endgames = _new_games(count, options.limits.width, device), Endgames(jobs)
        blanks = zip(*(_blank_game(lesson.variant) for lesson in lessons), strict=True)
        self._blanks = [torch.tensor(np.array(part), device=device) for part in blanks]
        everyone = torch.arange(count, device=device)
        self._lesson, self._measured = everyone // _MEASURED % len(lessons), everyone % _MEASURED == 0
        self._kindness = torch.tensor([lesson.kindness for lesson in lessons], device=device)[self._lesson]
        self._pack = torch.tensor([len(lesson.variant.pack) for lesson in lessons], device=device)[
            self._lesson
        ]
        self._dealing = torch.tensor(list(map(planning.is_deal, range(self.games.plans.values.shape[1]))))
        self._dealing = self._dealing.long().to(device)

        # Of each game: its latest endings in memory; the last one's chance, and what its samples have shown.
        self._recent = everyone.new_empty(count, _RECENT)
        self._expected, self._shown, self._tries = torch.zeros(3, count, device=device)
        # And the present turn's first board and its luck, and the luck of the whole game.
        self._start = everyone.new_zeros(count, inputs.LIST)
        self._luck, self._all_luck = torch.zeros(2, count, device=device)

        self.lam = 0.0
        self.errors: dict[str, list[Tensor]] = defaultdict(list)
        self.played = 0
        self.finished, self.won = torch.zeros(2, len(lessons), device=device)
        self._restart(everyone)
        self._show_cards(everyone)

    def step(self) -> None:
        self._search()
        going_on = [self._end_turns(self._in_state(g.PLANNED)), self._drop_or_solve(), self._solved()]
        self._show_cards(torch.cat(going_on))

    def _in_state(self, state: int) -> Tensor:
        return (self.games.status[:, g.STATE] == state).nonzero()[:, 0]

    @torch.no_grad()
    def _search(self) -> None:
        games, limits = self.games, self._options.limits
        run(g.make_children, len(games.status), games, limits, games.status)
        made = games.status[:, g.MADE]
        at = (torch.arange(g.CHILDREN, device=self._device) < made[:, None]).nonzero()
        odds = self._learner.quick(inputs.feature_lists(games, games.children, games.unseen[:, None], at))
        run(g.keep_children, len(games.status), games, limits, made.cumsum(0), odds)

    def _candidates(self, chosen: Tensor) -> tuple[Tensor, Tensor]:
        """Kinds of ending, and whether each was found."""
        values = self.games.plans.values[chosen]
        values[:, planning.SUIT_ONLY] = planning.NO_PLAN
        best = values.topk(_CANDIDATES).indices
        others = (values > planning.NO_PLAN).scatter(1, best, False)
        other = (others * torch.rand_like(values)).argmax(1, keepdim=True)
        kinds = torch.cat([best, other], 1)
        return kinds, values.gather(1, kinds) > planning.NO_PLAN

    def _end_turns(self, chosen: Tensor) -> Tensor:
        """Judge the plans of these games, and play one in each. Returns the games."""
        kinds, found = self._candidates(chosen)
        rows, places = found.nonzero().T
        if not len(rows):
            return self._settle(chosen, self._consolation(chosen), 0)

        # Step 1. The deep network's odds, from which the other two learn.
        at = torch.stack([chosen[rows], kinds[rows, places]], 1)
        positions = inputs.endings(self.games, at, self._dealing[at[:, 1]])
        odds = torch.full(kinds.shape, planning.NO_PLAN, device=self._device)
        with torch.no_grad():
            odds[rows, places] = self._learner.judge(positions)
        moves = self.games.plans.endings[chosen[:, None], kinds, board.DEPTH]
        merits = odds - self._options.limits.move_cost * moves - planning.DEAL_PENALTY * self._dealing[kinds]
        best_odds, stuck = odds.gather(1, merits.argmax(1, keepdim=True))[:, 0], ~found[:, 0]
        best = torch.where(stuck, self._consolation(chosen), best_odds.sigmoid())
        self.errors["quick"].append(self._learner.learn_ranking(positions, odds[rows, places], rows))
        self.errors["baseline"].append(self._learner.learn_baseline(self._start[chosen], best))

        # Step 2. With lookahead, the last ending is tried with other cards before the game goes on.
        self._note(chosen, best)
        ready = self._tries[chosen] >= self._options.lookahead
        self._correct(chosen[ready])
        free, dice = ~self._measured[chosen], torch.rand(2, len(chosen), device=self._device)
        decided = (best_odds > self._options.sure) | (best < _HOPELESS)
        ends = ready & (stuck | (free & decided & (dice[0] < _BREAK_OFF)))
        self._count(chosen[ends], 0)
        self._restart(chosen[ends])

        # Step 3. Play a plan, and remember its ending.
        noise = torch.where(dice[1] < _EXPLORATION, 1.0, _NOISE) * free
        picks = (merits - noise[:, None] * torch.empty_like(merits).exponential_().clamp(1e-9).log()).argmax(
            1
        )
        on = (ready & ~ends).nonzero()[:, 0]
        playing, picks = chosen[on], picks[on]
        self._expected[playing] = chances = odds[on, picks].sigmoid()
        row_of = found.flatten().cumsum(0).view(found.shape) - 1
        stored = self._memory.add(positions.at(row_of[on, picks]), chances)
        self._recent[playing] = torch.cat([stored[:, None], self._recent[playing, :-1]], 1)
        run(g.end_plan, len(playing), self.games, kinds[on, picks], playing)
        return chosen

    def _consolation(self, chosen: Tensor) -> Tensor:
        return self._options.consolation * (1 - self.games.status[chosen, g.UNFINISHED] / self._pack[chosen])

    def _note(self, chosen: Tensor, worth: Tensor) -> None:
        self._shown[chosen] += worth - self._luck[chosen]
        self._tries[chosen] += 1

    def _correct(self, chosen: Tensor) -> None:
        """TD(λ): the surprise since the last ending is added to its target, and fades over earlier ones."""
        surprise = self._shown[chosen] / self._tries[chosen] - self._expected[chosen]
        shares, recent = self.lam ** torch.arange(_RECENT, device=self._device), self._recent[chosen]
        self._memory.targets.index_add_(0, recent.flatten(), (surprise[:, None] * shares).flatten())
        self._memory.known[recent[:, 0]] = True
        self._all_luck[chosen] += self._luck[chosen]
        self._shown[chosen] = self._tries[chosen] = 0

    def _count(self, chosen: Tensor, won: Tensor | float) -> None:
        measured, lessons = self._measured[chosen].float(), self._lesson[chosen]
        self.finished.index_add_(0, lessons, measured)
        self.won.index_add_(0, lessons, measured * (won - self._all_luck[chosen]))

    def _settle(self, chosen: Tensor, worth: Tensor, won: Tensor | float) -> Tensor:
        self._note(chosen, worth)
        self._correct(chosen)
        self._count(chosen, won)
        self._restart(chosen)
        return chosen

    def _drop_or_solve(self) -> Tensor:
        """Games that the solver has no time for are dropped, and their last ending teaches nothing."""
        games, chosen = self.games, self._in_state(g.ALL_IN_VIEW)
        chosen = chosen[torch.randperm(len(chosen), device=self._device)]
        room = self.endgames.room()
        solving, dropped = chosen[:room], chosen[room:]
        games.status[solving, g.STATE] = g.SOLVING
        variants = [self._lessons[lesson].variant for lesson in self._lesson[solving].tolist()]
        cards, rules = games.cards[solving].cpu().numpy(), games.rules[solving].cpu().numpy()
        self.endgames.add(solving.cpu().numpy(), variants, cards, rules)
        dropped = dropped[~self._measured[dropped]]  # a measured game waits
        self._restart(dropped)
        return dropped

    def _solved(self) -> Tensor:
        results = np.array(list(self.endgames.results()), np.int64).reshape(-1, 2)
        chosen, won = torch.tensor(results.T.copy(), device=self._device)
        worth = torch.maximum(won, self._consolation(chosen))
        self._learner.remember_solved(self._start[chosen], worth)
        return self._settle(chosen, worth, won)

    def _restart(self, chosen: Tensor) -> None:
        games, lessons = self.games, self._lesson[chosen]
        games.cards[chosen], games.rules[chosen], games.unseen_before[chosen] = (
            part[lessons] for part in self._blanks
        )
        handicap = torch.randint_like(chosen, self._options.handicap + 1) * ~self._measured[chosen]
        games.status[chosen, g.DEALT], games.status[chosen, g.DEALING] = 0, handicap
        run(g.lay_out, len(chosen), games, chosen)
        self._recent[chosen] = self._memory.size
        self._all_luck[chosen] = self._shown[chosen] = 0
        self._tries[chosen] = self._options.lookahead
        self.played += len(chosen)

    @torch.no_grad()
    def _show_cards(self, chosen: Tensor) -> None:
        """Play one sample. Its luck is how much better it is than the samples on average."""
        games = self.games
        run(g.sample, len(chosen), games, chosen)
        at = torch.cartesian_prod(chosen, torch.arange(g.SAMPLES, device=self._device))
        lists = inputs.feature_lists(games, games.samples, games.samples_unseen, at)
        odds = self._learner.baseline(lists)[:, 0].reshape(-1, g.SAMPLES)
        shares = (odds * self._kindness[chosen, None]).softmax(1)
        picks, each = (shares / torch.empty_like(shares).exponential_()).argmax(1), torch.arange(len(chosen))
        self._luck[chosen] = odds[each, picks].sigmoid() - (shares * odds.sigmoid()).sum(1)
        self._start[chosen] = lists.view(-1, g.SAMPLES, inputs.LIST)[each, picks]
        run(g.begin_plan, len(chosen), games, picks, chosen)
