"""What only the terminal table says."""

HELP = """\
Tab           The menu, which lists everything with its key
1-9 0 - = \\   Pick up from columns 1 to 13, then put down on another
Left Right    Choose a column            Space   Pick up, or put down
Up Down       More or fewer cards        Enter   Send to the best place
f             Send to a foundation       Esc     Put back, or stop watching
Mouse         Click a card to send it, or drag it. Click the stock to deal

d  Deal           u  Undo            r  Redo          e  Finish
h  Coach hint: sees only what you see                 w  Watch the coach
s  Solver hint: looks at the hidden cards             x  Show me the win
p  Play the hinted move, P all       [ ]  Step through a plan
m  What about my move?               l  Review        g  Last winnable point
n  New game       N  New deal        R  Restart       b  Take that back
a  Today's deal   A  Daily calendar  G  Past games    c  Continue another
W  Save to a file O  Open a file     t  Statistics    S  Settings
L  Lessons        Z  Pause           v  View a column q  Quit

[9♠] is in your hand. It could join +10♠+ in its own suit, or ~10♥~ in another.
A hint moves >9♠< onto *10♠*. In a long column #5 is five face-down cards,
Q-7♠ is the run from queen to seven, and +4 is four more cards.
"Can I still win?" looks at the hidden cards.
"""
# The label and note of each setting that does something else here than in the browser.
SETTINGS = {
    "speed": ("Pause between watched moves", "For watching the coach, the solver or a replay"),
    "theme": ("Theme", "Dark deepens the felt. High contrast makes it black"),
    "show_joins": ("Show what a card could join", "Marks + in its own suit, and ~ in another"),
    "left_handed": ("Left-handed layout", "The stock lies on the left"),
}
DAILY = (
    "One Big Spider deal a day, the same for everyone. It is a plain shuffle that the solver can win, so "
    "fewer suits are far kinder."
)
REPLAY = "A replay. Your current game is untouched."
NO_NUMBER = "This deal has no number, so the file lists every card, hidden ones too."
LINK = "For a link to this deal, put this after the address of any Eightsuits page:"
OPENS = "It can be a game from Eightsuits, KPat or Solvitaire."


def how_to_pick_up(columns: int) -> str:
    keys = " (0 - = \\ for 10 to 13)" if columns > 10 else " (0 for 10)" * (columns == 10)
    return f"Type a column's number{keys} to pick up, or click a card."


def how_to_put_down(cards: str) -> str:
    return f"{cards} in hand. Type the column to put it on. Esc puts it back."


def joins(card: str, own_suit: bool, other_suit: bool) -> str:
    marks = ["+ in its own suit"] * own_suit + ["~ in another suit"] * other_suit
    return f"{card} could join the cards marked {', or '.join(marks)}."
