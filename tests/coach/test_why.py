"""What the coach says in a thousand positions is read back, and checked against the cards.

EIGHTSUITS_FULL_EFFORT=1 has it think as long as it does at the table, which takes minutes.
"""

import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import permutations

import pytest
from claim_checks import (
    HEADLINES,
    MISSES,
    NOTHING,
    REASONS,
    RUNNERS_UP,
    STAGES,
    USES,
    WHYS,
    End,
    check,
    shown,
)

from eightsuits import DEAL, Move, coach, deal
from eightsuits.coach.options import QUICK, options
from eightsuits.coach.reasons import claims
from eightsuits.coach.reasons.advice import advice_from
from eightsuits.coach.reasons.facts import advantages
from eightsuits.coach.reasons.purposes import purpose_of
from eightsuits.coach.reasons.why import verdict, why_not_yours, why_this_step
from eightsuits.language import Message
from eightsuits.words.chances import as_good, chance_text
from eightsuits.words.moves import instruction
from support import reference_record

EFFORT = None if os.environ.get("EIGHTSUITS_FULL_EFFORT") else QUICK._replace(rivals=3, deals=0)
MAIN_GAMES = [
    *(("big-spider", suits, "auto", number) for suits in (1, 2, 4) for number in range(1, 7)),
    *(("freds-spider", suits, "auto", number) for suits in (1, 2, 4) for number in range(1, 21)),
]
OTHER_GAMES = [
    ("relaxed-spider", 2, "auto", 1),
    ("spiderette", 1, "manual", 1),
    ("freds-spider-classic", 4, "auto", 1),
    ("freds-spider-classic", 2, "auto", 2),
]


@cache
def hints(game, suits, collect, number):
    """Each position of a coached game, to its end, with the advice."""
    position, made = deal(game, number, suits=suits, collect=collect), []
    while not made or made[-1][1].moves:
        view = position.view()
        made.append((position, advice := advice_from(view, options(view, EFFORT))))
        position = position.play_all(advice.moves)
    return made


def all_hints():
    return [hint for game in MAIN_GAMES + OTHER_GAMES for hint in hints(*game)]


def words(*texts):
    assert all(isinstance(text, Message) for text in texts if text), "it could not be translated"
    return sum(len(text.split()) for text in texts)


def check_hint(position, advice):
    """Returns the patterns of what it said."""
    start, end = End(position), End(position, advice.moves)
    assert words(advice.headline) <= 12 and words(advice.why, advice.runner_up) <= 25
    aim, _, count = advice.headline.partition(": ")
    assert count in ("", f"{len(advice.moves)} moves")
    assert end.deals == ("deal" in aim.lower())
    said = [check(HEADLINES, aim, end, start), check(WHYS, advice.why, end, start)]
    return [*said, check(REASONS, advice.reason, end, start)]


def test_a_thousand_hints_are_short_and_true():
    assert sum(len(hints(*game)) for game in MAIN_GAMES) >= 1000
    said = {pattern for hint in all_hints() for pattern in check_hint(*hint)}
    assert len(said & set(HEADLINES)) >= 18 and len(said & set(WHYS)) >= 20


def test_a_followed_plan_keeps_its_goal_and_each_why_is_about_the_move_that_is_drawn():
    for position, advice in all_hints()[::3]:
        view, moves = position.view(), advice.moves
        if made := len(moves) // 2:
            goal, _, count = purpose_of(view, moves, made).headline.partition(": ")
            assert goal == advice.headline.partition(": ")[0] or goal.startswith("Win in")
            assert count in ("", f"{len(moves) - made} moves")
            why = why_this_step(view, moves, made, advice.why)
            assert words(why) <= 25 and (why == advice.steps[made] or moves[made] == DEAL)


def test_the_first_why_of_a_longer_plan_names_what_its_first_caption_does():
    led = 0
    for position, advice in all_hints():
        why = why_this_step(position.view(), advice.moves, 0, advice.why, advice.runner_up)
        assert words(why, advice.runner_up) <= 25
        if why != advice.why:
            first, _, rest = why.partition(". ")
            named = re.findall(r"\w+[♣♠♥♦]|column \d+", first)
            assert rest in ("", advice.why) and all(name in advice.steps[0] for name in named)
            led += 1
    assert led > 300


def test_a_runner_up_is_named_only_if_it_is_worse_starts_otherwise_and_differs_as_is_said():
    said = Counter()
    for position, advice in all_hints():
        for other in advice.alternatives[:1]:
            theirs = End(position, other.moves)
            check(REASONS, other.reason, theirs, End(position))
            if advice.runner_up:
                assert other.moves[0] != advice.moves[0] and not as_good(advice.chance, other.chance)
                said[check(RUNNERS_UP, advice.runner_up, End(position, advice.moves), theirs)] += 1
    assert said.total() >= 50 and len(said) >= 6


def test_what_a_player_is_said_to_have_missed_is_true_of_the_two_endings():
    said = Counter()
    for position, advice in all_hints():
        if advice.alternatives:
            view, plans = position.view(), (advice.moves, advice.alternatives[0].moves)
            for ours, theirs in permutations([End(position, moves) for moves in plans]):
                for fact in advantages(view, ours.moves, theirs.moves):
                    said[check(MISSES, claims.worded(claims.MISSED[fact.kind], fact), ours, theirs)] += 1
    assert said.total() > 1000 and set(said) == set(MISSES)


def test_the_limit_holds_for_any_why_beside_any_runner_up():
    assert max(map(words, claims.WHY.values())) + max(map(words, claims.RUNNER_UP.values())) <= 25
    assert max(map(words, claims.MISSED.values())) <= 25


@pytest.mark.parametrize(
    ("best", "played", "judged", "why"),
    [
        (0.5, 0.3, "That costs a lot.", "A better plan turns a card in column 3 before dealing."),
        (0.5, 0.45, "There is a better way.", "A better plan turns a card in column 3 before dealing."),
        (0.999, 0.996, "As good as my plan.", "Your way and mine give about the same chance."),
        (0.3, 0.5, "Better than my plan.", "Your way gives a better chance than any that I found."),
        (0.5, 0.0, "That costs a lot.", "After this I see no way to a new card."),
    ],
)
def test_a_judgement_and_its_why_agree_and_give_no_figures(best, played, judged, why):
    view, plan = deal("big-spider", 24).view(), [Move.parse("3-6")]
    assert verdict(best, played, same=False) == judged
    assert why_not_yours(view, (plan, best), [DEAL], ([DEAL], played)) == why


def test_with_nothing_to_do_a_judgement_says_what_the_hint_does():
    for position, advice in all_hints():
        if not advice.moves:
            why = why_not_yours(position.view(), ((), 0), [], ([], 0))
            check(NOTHING, why, End(position), None)


def test_no_two_moves_get_the_same_name():
    for position, _ in all_hints():
        moves = position.legal_moves()
        assert len({instruction(position, move) for move in moves}) == len(moves)


def check_caption(position, move, caption):
    if move == DEAL:
        assert caption == "Deal."
        return
    action, use = caption.split(". ")
    up, onto = position.columns[move.source].up, position.columns[move.target].up[-1:]
    columns = [move.source + 1, *[move.target + 1] * move.between_columns]
    assert [int(number) for number in re.findall(r"column (\d+)", action)] == columns
    cards = [shown(card) for card in (up[-move.cards], *onto * move.between_columns)]
    assert re.findall(r"\w+[♣♠♥♦]", action) == cards or (action.startswith("Send the finished") and use)
    check(USES, use, End(position, [move]), End(position))


def test_captions_and_stages_describe_the_real_moves():
    for position, advice in all_hints():
        assert sum(stage.moves for stage in advice.stages) == len(advice.moves) == len(advice.steps)
        assert words(*advice.steps, *(stage.purpose for stage in advice.stages)) >= len(advice.moves)
        steps = list(zip(advice.moves, advice.steps, strict=True))
        for purpose, count in advice.stages:
            part, steps = steps[:count], steps[count:]
            check(STAGES, purpose, End(position, [move for move, _ in part]), End(position))
            for move, caption in part:
                check_caption(position, move, caption)
                position = position.play(move)


def test_with_three_threes_open_freds_hint_does_not_name_its_own_move_as_the_runner_up():
    position = deal("freds-spider", 9, suits=2)
    advice = coach.advise(position.view())
    check_hint(position, advice)
    assert advice.steps[0].startswith("Move the 2♥ from column 2 onto the 3♥ in column 5.")
    assert advice.alternatives and not advice.runner_up


def test_a_plan_in_words():
    view, plan = reference_record("hidden-king").position().view(), (*map(Move.parse, ("3-4", "1-4x12")),)
    advice = advice_from(view, [(plan, 0.5)])
    assert advice.steps[0] == "Move the K♥ from column 3 to empty column 4. That empties the column."
    assert advice.stages == (("Turn a card in column 1", 2),), "no empty column is gained"
    assert advice.headline == "Turn a card in column 1: 2 moves"
    assert advice.reason == "Uncovers and turns a card in column 1."


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.0004, "1 in 2,500"), (0.0351, "3.5%"), (0.412, "41%"), (0.998, "over 99%"), (1, "100%")],
)
def test_small_chances_can_be_told_apart(chance, text):
    assert chance_text(chance) == text


def test_the_answers_and_the_words_need_no_numpy():
    code = "import sys; from eightsuits.coach.reasons import advice; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "numpy" not in loaded.split()
