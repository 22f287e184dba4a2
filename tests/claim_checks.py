"""What each of the coach's sentences claims, checked by replaying the moves, with none of the coach's code.

In a pattern, # is a number, @ a card and $ a suit.
"""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

from eightsuits import DEAL

SUITS = {"♣": "clubs", "♠": "spades", "♥": "hearts", "♦": "diamonds"}
RANKS = {name: value for value, name in enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K"], 1)}


@cache
def shown(card):
    return card[0].replace("T", "10") + "♣♠♥♦"["CSHD".index(card[1])]


def in_order(under, card):
    return RANKS[under[:-1]] == RANKS[card[:-1]] + 1


@cache
def in_suit(under, card):
    return in_order(under, card) and under[-1] == card[-1]


def runs(pile):
    found = []
    for card in pile:
        if found and in_suit(found[-1][-1], card):
            found[-1].append(card)
        else:
            found.append([card])
    return found


class End:
    """The table after some moves, without the cards that they show. Columns count from 1."""

    def __init__(self, start, moves=()):
        end = start.play_all(move for move in moves if move != DEAL)
        self.start, self.moves, self.deals, self.won = start, tuple(moves), DEAL in moves, end.won
        self.down = {n: len(column.down) for n, column in enumerate(start.columns, 1)}
        self.turned = [n for n, column in enumerate(end.columns, 1) if len(column.down) < self.down[n]]
        self.up = {n: [*map(shown, c.up)] * (n not in self.turned) for n, c in enumerate(end.columns, 1)}
        self.empty = [n for n, column in enumerate(end.columns, 1) if not column.up]
        self.pairs = Counter(pair for pile in self.up.values() for pair in pairwise(pile))
        self.joined = sum(count for pair, count in self.pairs.items() if in_suit(*pair))
        self.finished = Counter(SUITS[shown(top)[-1]] for top in end.foundations if top[0] == "K")
        self.home = sum(RANKS[shown(top)[:-1]] for top in end.foundations)

    def runs(self):
        return [run for pile in self.up.values() for run in runs(pile)]

    def longest(self):
        return max(map(len, self.runs()), default=0)

    def mixed(self):
        return sum(count for pair, count in self.pairs.items() if in_order(*pair) and not in_suit(*pair))

    def fits(self, card):
        goes = in_suit if self.start.variant.game.by_suit else in_order
        return any(goes(pile[-1], card) for pile in self.up.values() if pile)

    def places(self):
        unseen = (*self.start.stock, *(card for column in self.start.columns for card in column.down))
        return sum(self.fits(shown(card)) for card in unseen)

    def ready(self):
        return [p[0] for n, p in self.up.items() if self.down[n] and len(runs(p)) == 1 and self.fits(p[0])]

    def in_reach(self, suit):
        free = {card for pile in self.up.values() if pile for card in runs(pile)[-1]}
        return sum(SUITS[card[-1]] == suit for card in free) == 13

    def burying(self, king):
        places = ((n, at) for n, pile in self.up.items() for at, card in enumerate(pile) if card == king)
        return sum(at + self.down[n] > 0 for n, at in places)

    def one_run(self, n):
        return not self.down[n] and len(runs(self.up[n])) == 1 and self.up[n][0][0] != "K"

    def depth(self):
        return self.down[self.turned[0]]


# Each takes the ending that is spoken of, the one that it is measured against, and the sentence's values.
def finishes(a, b, suit):
    return a.finished[suit] > b.finished[suit]


def empties(a, b, n):
    return n in a.empty and n not in b.empty and len(a.empty) > len(b.empty)


def joins(a, b, card, under):
    return in_suit(under, card) and a.pairs[under, card] > b.pairs[under, card] and a.joined > b.joined


def joins_suit(a, b, suit):
    return any(joins(a, b, card, under) for under, card in a.pairs if SUITS[card[-1]] == suit)


def builds(a, b):
    return a.joined > b.joined


def builds_run(a, b, suit):
    return any(len(run) > max(b.longest(), 4) and SUITS[run[0][-1]] == suit for run in a.runs())


def unblocks(a, b, card, under):
    return not in_order(under, card) and a.pairs[under, card] < b.pairs[under, card]


def frees(a, b, card):
    return any(unblocks(a, b, over, under) for under, over in b.pairs if under == card)


def reaches(a, b, suit):
    return a.in_reach(suit) and not b.in_reach(suit)


def moves_king(a, b, king):
    return king[0] == "K" and a.burying(king) < b.burying(king)


def sends_home(a, b):
    return a.home > b.home


def turns(a, b, n):
    return n in a.turned


def fills(a, b):
    return a.deals and b.empty and not a.empty and DEAL not in a.start.legal_moves()


def moves_cards(a, b):
    return a.up != b.up


def is_stuck(a, b):
    return not a.moves and not a.won


def only_deals(a, b):
    return a.moves == (DEAL,)


def then_deal(holds):
    return lambda a, b, *values: a.deals and holds(a, b, *values)


def and_turn(holds):
    return lambda a, b, *values: a.turned and holds(a, b, *values)


AIMS = {
    "Finish the $": finishes,
    "Empty column #": empties,
    "Play to the foundations": sends_home,
    "Get all the $ within reach": reaches,
    "Build a long run of $": builds_run,
    "Build longer runs": builds,
    "Free the @": frees,
    "Turn a card in column #": turns,
    "Rearrange the cards": moves_cards,
}
# These are measured against the table at the start.
HEADLINES = {
    **AIMS,
    **{f"{aim}, then deal": then_deal(holds) for aim, holds in AIMS.items()},
    "Join the $, then deal": then_deal(joins_suit),
    "Join the $ and turn a card": and_turn(joins_suit),
    "Build longer runs and turn a card": and_turn(builds),
    "Tidy up, then deal": then_deal(moves_cards),
    "Fill the empty column, then deal": lambda a, b: fills(a, b) and len(b.empty) == 1,
    "Fill # columns, then deal": lambda a, b, n: fills(a, b) and len(b.empty) == n,
    "Deal": only_deals,
    "Win in # moves?": lambda a, b, n: a.won and len(a.moves) == n,
    "You have won": lambda a, b: b.won,
    "No moves left": lambda a, b: not a.start.legal_moves(),
    "I see no way to win": is_stuck,
    "I see no move that helps": is_stuck,
}
STAGES = {
    **AIMS,
    "Join the @ to the @": joins,
    "Fill the columns for the deal": lambda a, b: b.empty and not a.empty,
    "Tidy up for the deal": moves_cards,
    "Deal": only_deals,
}
REASONS = {
    "Clears the table to win.": lambda a, b: a.won,
    "Deals, seeing no move that is worth making first.": only_deals,
    "Fills every column and deals.": fills,
    "Finishes the $.": finishes,
    "Finishes the $, then deals.": then_deal(finishes),
    "Joins the @ to the @, then deals.": then_deal(joins),
    "Joins the @ to the @ and turns a card in column #.": lambda a, b, card, under, n: (
        joins(a, b, card, under) and n in a.turned
    ),
    "Uncovers and turns a card in column #.": turns,
    "Rearranges the cards, then deals.": then_deal(moves_cards),
    "Rearranges the cards.": moves_cards,
    "The game is won.": lambda a, b: b.won,
    "There are no moves left.": lambda a, b: not a.start.legal_moves(),
    "I see no way to win from here.": is_stuck,
    "No move that I can see leads to a new card.": lambda a, b: is_stuck(a, b) and a.start.unseen,
}
NOTHING = {
    "Every suit is finished.": lambda a, b: a.won,
    "No card can move, and you can't deal.": lambda a, b: not a.start.legal_moves(),
    "Every card is in view, and nothing that I tried clears the table.": lambda a, b: not a.start.unseen,
    "A deal needs every column filled, and I see no way to fill them.": lambda a, b: (
        a.start.stock and a.empty
    ),
    "The stock is gone, and I see no way to reach a face-down card.": lambda a, b: (
        not a.start.stock and any(a.down.values())
    ),
}
WHYS = {
    **NOTHING,
    "Every card is in view, so I can see all the way to the end.": lambda a, b: a.won and not a.start.unseen,
    "No card can move, so it is time for new ones.": lambda a, b: a.start.legal_moves() == (DEAL,),
    "I see no move that is worth making first.": only_deals,
    "You can't deal while a column is empty.": fills,
    "A finished suit leaves the table, which makes room for the rest.": lambda a, b: a.finished - b.finished,
    "Turn a card while you can: after a deal it may be too late.": lambda a, b: a.turned and a.start.stock,
    "You end up with column # empty, and any card can go there.": lambda a, b, n: n in a.empty,
    "Each card on a foundation leaves more room on the table.": sends_home,
    "All the $, king to ace, will be free to move, so you may soon finish them.": lambda a, b, suit: (
        a.in_reach(suit)
    ),
    "A long run moves in one go, and brings a finished suit closer.": lambda a, b: (
        a.longest() > max(b.longest(), 4)
    ),
    "Cards of one suit move together, so the @ belongs on the @.": joins,
    "The longer your runs, the more cards you can move at once.": builds,
    "Join what you can now, before the deal covers things up.": then_deal(builds),
    "After this the @ can move, and turn another card.": lambda a, b, card: a.turned and card in a.ready(),
    "The @ blocks the cards under it, and only an empty column can take it.": moves_king,
    "The @ is no use while the @ lies on it.": lambda a, b, under, card: unblocks(a, b, card, under),
    "This leaves column # easy to empty later.": lambda a, b, n: a.one_run(n),
    "The fewer cards a column hides, the sooner you can empty it.": lambda a, b: (
        a.depth() < max(a.down.values())
    ),
    "I like your chances better with the cards laid out this way.": then_deal(moves_cards),
    "It uses up an empty column, but a new card is worth that.": lambda a, b: (
        a.turned and len(a.empty) < len(b.empty)
    ),
    "It is the last face-down card there, so you may soon empty that column.": lambda a, b: a.depth() == 1,
    "Each card that you turn gives you more to play with.": lambda a, b: a.turned,
    "It is the best that I can see.": moves_cards,
}
# These speak of one move, against the table before it.
USES = {
    "That wins the game.": lambda a, b: a.won,
    "That finishes the $.": finishes,
    "That turns a card.": lambda a, b: a.turned,
    "That empties the column.": lambda a, b: a.moves[0].source + 1 in a.empty,
    "Now they move together.": builds,
    "That frees the @.": lambda a, b, card: card in a.up[a.moves[0].source + 1],
    "That makes room for the @.": lambda a, b, card: any(
        in_order(under, card) for under in a.up[a.moves[0].source + 1]
    ),
    "A deal needs every column filled.": lambda a, b: a.moves[0].target + 1 in b.empty and a.start.stock,
    "That uncovers the @.": lambda a, b, card: a.up[a.moves[0].source + 1][-1] == card,
}
# These measure the coach's plan against the other.
RUNNERS_UP = {
    "Next best is to deal now": lambda a, b: only_deals(b, a),
    "Next best leaves the $ unfinished": finishes,
    "Next best deals without turning a card": lambda a, b: a.turned and b.deals and not b.turned,
    "Next best leaves fewer empty columns": lambda a, b: len(a.empty) > len(b.empty),
    "Next best clears fewer cards": sends_home,
    "Next best has no run as long": lambda a, b: a.longest() > b.longest(),
    "Next best joins fewer cards": builds,
    "Next best leaves the @ in place": moves_king,
    "Next best leaves the @ covered": frees,
    "Next best mixes the suits more": lambda a, b: a.mixed() < b.mixed(),
    "Next best digs into a deeper pile": lambda a, b: a.depth() < b.depth(),
}
MISSES = {
    "A better plan finishes the $, which clears 13 cards away.": finishes,
    "A better plan turns a card in column # before dealing.": lambda a, b, n: n in a.turned and b.deals,
    "A better plan ends with column # empty, ready for any card.": empties,
    "A better plan gets more cards to the foundations.": sends_home,
    "A better plan has all the $ within reach, from king to ace.": reaches,
    "A better plan ends with a longer run, from the @ down to the @.": lambda a, b, top, low: any(
        (run[0], run[-1]) == (top, low) and len(run) > b.longest() for run in a.runs()
    ),
    "A better plan ends with the @ on the @, so they move together.": joins,
    "A better plan lets the @ move next and turn another card.": lambda a, b, card: (
        card in a.ready() and len(a.ready()) > len(b.ready())
    ),
    "A better plan moves the @ off the cards that it blocks.": moves_king,
    "A better plan gets the @ off the @, which it blocks.": unblocks,
    "A better plan keeps the @ off the @: mixed suits can't move together.": lambda a, b, card, under: (
        card[-1] != under[-1] and b.pairs[under, card] and not a.pairs[under, card]
    ),
    "A better plan leaves column # easy to empty.": lambda a, b, n: a.one_run(n) and not b.one_run(n),
    "A better plan leaves more places for the next card to go.": lambda a, b: a.places() > b.places(),
    "A better plan digs in column #, which has fewer cards face down.": lambda a, b, n: (
        n in a.turned and a.down[n] < b.depth()
    ),
}


@cache
def _compiled(pattern):
    parts = {"#": r"(\d+)", "@": r"(\w+[♣♠♥♦])", "$": f"({'|'.join(SUITS.values())})", ".": r"\."}
    return re.compile(pattern.translate(str.maketrans(parts)))


def check(claims, text, ours, theirs):
    """Returns the pattern that the text fits."""
    for pattern, holds in claims.items():
        if match := _compiled(pattern).fullmatch(text):
            values = (int(part) if part.isdigit() else part for part in match.groups())
            assert holds(ours, theirs, *values), f"{text!r} of {ours.moves}, {theirs.moves}:\n{ours.start}"
            return pattern
    raise AssertionError(f"no check for {text!r}")
