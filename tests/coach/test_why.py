"""What the coach says is read back, and checked on the real positions with none of the code that said it."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import pairwise, permutations

import pytest

from eightsuits import DEAL, Move, deal
from eightsuits.coach.best_advice import advice_from
from eightsuits.coach.options import QUICK, options
from eightsuits.coach.reasons.advice import captions, stages
from eightsuits.coach.reasons.claims import clause
from eightsuits.coach.reasons.facts import advantages
from eightsuits.coach.reasons.why import why_this_plan
from eightsuits.words.chances import as_good, chance_text
from support import reference_record

GAMES = [
    *(("big-spider", 4, "auto", number) for number in (1, 3)),
    *(("big-spider", 2, "auto", number) for number in (1, 3)),
    ("big-spider", 1, "auto", 1),
    ("big-spider", 1, "manual", 2),
    ("relaxed-spider", 2, "auto", 1),
    ("spiderette", 2, "manual", 1),
    *(("freds-spider", suits, "auto", number) for suits in (2, 4) for number in (1, 2, 3)),
    *(("freds-spider-classic", 4, "auto", number) for number in (1, 2)),
]
SUITS = {"♣": "clubs", "♠": "spades", "♥": "hearts", "♦": "diamonds"}
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


@cache
def choices():
    """Each position of some coached games, with the coach's plans."""
    made = []
    for game, suits, collect, number in GAMES:
        position = deal(game, number, suits=suits, collect=collect)
        while found := options(position.view(), QUICK._replace(rivals=4, deals=0)):
            made.append((position, found))
            position = position.play_all(found[0].moves)
    return made


def shown(card):
    return card[0].replace("T", "10") + "♣♠♥♦"["CSHD".index(card[1])]


def rank(card):
    return RANKS.index(card[:-1])


def in_suit(under, card):
    return rank(under) == rank(card) + 1 and under[-1] == card[-1]


def runs(pile):
    found = []
    for card in pile:
        if found and in_suit(found[-1][-1], card):
            found[-1].append(card)
        else:
            found.append([card])
    return found


class End:
    """The table after a plan, without its new cards. Columns count from 1."""

    def __init__(self, start, moves):
        end = start.play_all(move for move in moves if move != DEAL)
        self.deals, self.by_suit = DEAL in moves, start.variant.game.by_suit
        self.down = {n: len(column.down) for n, column in enumerate(start.columns, 1)}
        self.turned = [n for n, column in enumerate(end.columns, 1) if len(column.down) < self.down[n]]
        self.up = {n: [*map(shown, c.up)] * (n not in self.turned) for n, c in enumerate(end.columns, 1)}
        self.empty = [n for n, column in enumerate(end.columns, 1) if not column.up]
        self.pairs = [pair for pile in self.up.values() for pair in pairwise(pile)]
        self.joined = sum(in_suit(*pair) for pair in self.pairs)
        self.disorder = sum(rank(under) != rank(card) + 1 for under, card in self.pairs)
        self.finished = [SUITS[shown(top)[-1]] for top in end.foundations if top[0] == "K"]
        self.home = sum(rank(shown(top)) + 1 for top in end.foundations)
        self.runs = [run for pile in self.up.values() for run in runs(pile)]
        self.unseen = [shown(card) for card in (*start.stock, *(c for p in start.columns for c in p.down))]

    def fits(self, card):
        ends = [pile[-1] for pile in self.up.values() if pile]
        return any(in_suit(end, card) if self.by_suit else rank(end) == rank(card) + 1 for end in ends)

    def ready(self):
        return [p[0] for n, p in self.up.items() if self.down[n] and len(runs(p)) == 1 and self.fits(p[0])]

    def free(self, suit):
        return {card for p in self.up.values() if p for card in runs(p)[-1] if SUITS[card[-1]] == suit}

    def burying(self, king):
        return sum(
            card == king and at + self.down[n] > 0 for n, p in self.up.items() for at, card in enumerate(p)
        )

    def one_run(self, n):
        return not self.down[n] and len(runs(self.up[n])) == 1 and self.up[n][0][0] != "K"


CLAIMS = {
    r"finishes the (\w+)": lambda a, b, suit: a.finished.count(suit) > b.finished.count(suit),
    r"finishes # more suits": lambda a, b, n: len(a.finished) - len(b.finished) == n,
    r"turns a card in column # before dealing": lambda a, b, n: n in a.turned and b.deals,
    r"ends with column # empty": lambda a, b, n: a.empty == [n] and not b.empty,
    r"ends with # empty columns": lambda a, b, n: (len(a.empty), len(b.empty)) == (n, 0),
    r"ends with # empty columns, not #": lambda a, b, n, m: len(a.empty) == n > m == len(b.empty),
    r"sends # more cards? to the foundations": lambda a, b, n: a.home - b.home == n,
    r"has all 13 (\w+) in runs that are free to move": lambda a, b, s: len(a.free(s)) == 13 > len(b.free(s)),
    r"ends with a run of # (\w+), @ to @": lambda a, b, n, suit, top, low: (
        any((len(run), run[0], run[-1], SUITS[low[-1]]) == (n, top, low, suit) for run in a.runs)
        and max(map(len, b.runs)) < n
    ),
    r"(?:joins|has) the @ (?:to|in suit on) the @": lambda a, b, card, under: (
        in_suit(under, card) and a.pairs.count((under, card)) > b.pairs.count((under, card))
    ),
    r"ends with # more cards in suit, such as the @ on the @": lambda a, b, n, card, under: (
        a.joined - b.joined == n and a.pairs.count((under, card)) > b.pairs.count((under, card))
    ),
    r"lets the @ move next to turn another card": lambda a, b, card: (
        card in a.ready() and len(a.ready()) > len(b.ready())
    ),
    r"moves the @ off the cards that it buries": lambda a, b, king: a.burying(king) < b.burying(king),
    r"leaves # fewer cards? out of order": lambda a, b, n: b.disorder - a.disorder == n,
    r"does not leave the @ off suit on the @": lambda a, b, card, under: (
        card[-1] != under[-1] and (under, card) in b.pairs and (under, card) not in a.pairs
    ),
    r"leaves just one run in column #": lambda a, b, n: a.one_run(n) and not b.one_run(n),
    r"has a place for # of the # unseen cards, not #": lambda a, b, n, total, m: (
        sum(map(a.fits, a.unseen)) == n > m == sum(map(b.fits, b.unseen)) and total == len(a.unseen)
    ),
    r"turns the last face-down card in column #": lambda a, b, n: (
        n in a.turned and a.down[n] == 1 < b.down[b.turned[0]]
    ),
    r"digs into the shorter pile: # face-down cards, not #": lambda a, b, n, m: (
        a.down[a.turned[0]] == n < m == b.down[b.turned[0]]
    ),
}


def check(claim, ours, theirs):
    """Returns the claim's pattern."""
    for pattern, holds in CLAIMS.items():
        if match := re.fullmatch(pattern.replace("#", r"(\d+)").replace("@", r"(\w+[♣♠♥♦])"), claim):
            assert holds(ours, theirs, *(int(part) if part.isdigit() else part for part in match.groups())), (
                claim
            )
            return pattern
    raise AssertionError(f"no check for {claim!r}")


def test_every_kind_of_claim_is_true_of_the_two_endings():
    checked = Counter()
    for position, found in choices():
        view, plans = position.view(), [option.moves for option in found[:2]]
        # The plan's first move alone stands for a player's poorer way.
        for ours, theirs in permutations([*plans, plans[0][:1]], 2) if position.unseen else ():
            ends = End(position, ours), End(position, theirs)
            checked.update(check(clause(view, fact), *ends) for fact in advantages(view, ours, theirs))
    assert checked.total() > 1000
    assert set(CLAIMS) - set(checked) <= {r"finishes # more suits"}


def test_a_why_names_the_runner_up_and_both_chances_and_says_only_what_is_true():
    claims = 0
    for position, found in choices():
        why = why_this_plan(position.view(), found)
        assert len(why) <= 200 and why.count(". ") <= 2, why
        if len(found) < 2:
            continue
        (plan, chance), (other, its_chance) = found[:2]
        ours, theirs = End(position, plan), End(position, other)
        assert chance_text(chance) in why and chance_text(its_chance) in why
        assert ("is as good" in why) == as_good(chance, its_chance) != why.startswith("Next best")
        if named := re.search(r"urning a card in column (\d+)", why):
            assert int(named[1]) in theirs.turned
        assert theirs.deals or not re.search(r"ealing (now|after)", why)
        if "Both end with as many" in why:
            assert (len(ours.empty), ours.joined) == (len(theirs.empty), theirs.joined)
        for whose, said in re.findall(r"[Tt]h(is plan|at one|at plan) (.*?)(?:[.;]|, but)", why):
            ends = (ours, theirs) if whose == "is plan" else (theirs, ours)
            if saved := re.fullmatch(r"is (\d+) moves? shorter", said):
                assert (len(other) - len(plan)) * (1 if ends[0] is ours else -1) == int(saved[1])
                continue
            claims += len([check(claim, *ends) for claim in said.split(", and ")])
    assert claims > 150


def test_captions_and_stages_describe_the_real_moves():
    for position, found in choices():
        advice = advice_from(position.view(), found)
        assert sum(stage.moves for stage in advice.stages) == len(advice.moves) == len(advice.steps)
        assert [(one.moves, one.chance) for one in advice.alternatives] == found[1:]
        tables = [position]
        for move, caption in zip(advice.moves, advice.steps, strict=True):
            before, after = tables[-1], tables[-1].play(move)
            tables.append(after)
            if move == DEAL:
                assert caption.startswith("Deal")
                continue
            action, _, purpose = caption.partition(", ")
            assert purpose and f"from column {move.source + 1} " in action
            assert "finished" in action or shown(before.columns[move.source].up[-move.cards]) in action
            assert ("turn the card" in purpose) <= (after.unseen < before.unseen)
            assert ("to empty column" in purpose) <= (not after.columns[move.source].up)
            assert ("to finish" in purpose) <= (after.finished_suits > before.finished_suits)
            assert ("to win" in purpose) == after.won
        made = 0
        for purpose, count in advice.stages:
            made += count
            if column := re.match(r"Empty column (\d+)", purpose):
                assert not tables[made].columns[int(column[1]) - 1].up
            assert purpose.startswith("Finish") <= (
                tables[made].finished_suits > tables[made - 1].finished_suits
            )
            assert purpose.startswith("Turn") <= (tables[made].unseen < tables[made - 1].unseen)


def test_a_plan_in_words():
    view, plan = reference_record("hidden-king").position().view(), [*map(Move.parse, ("3-4", "1-4x12"))]
    assert captions(view, plan)[0] == "Move the K♥ from column 3 into empty column 4, to empty column 3."
    assert stages(view, plan) == (("Turn a card in column 1", 2),), "no empty column is gained"
    assert captions(view, []) == stages(view, []) == ()


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.004, "1 in 250"), (0.0351, "3.5%"), (0.412, "41%"), (0.998, "over 99%"), (1, "100%")],
)
def test_small_chances_can_be_told_apart(chance, text):
    assert chance_text(chance) == text


def test_the_answers_and_the_words_need_no_numpy():
    code = "import sys; from eightsuits.coach.reasons import advice, why; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "numpy" not in loaded.split()
