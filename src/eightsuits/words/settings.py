"""The settings' names, in the order in which they are listed."""

# Each setting's label, with the labels of its values.
CHOICES = {
    "felt": ("Felt", {"green": "Green", "blue": "Blue", "wine": "Wine", "plum": "Plum", "oak": "Oak"}),
    "back": ("Card backs", {"web": "Web", "lattice": "Lattice", "dew": "Dew", "moon": "Moon"}),
    "faces": ("Card faces", {"classic": "Classic", "banner": "Banner"}),
    "theme": ("Theme", {"light": "Light", "dark": "Dark", "contrast": "High contrast"}),
    "speed": ("Animation", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}),
}
# Each switch's label and note.
SWITCHES = {
    "four_colours": ("Four colours", "Black spades, red hearts, blue diamonds, green clubs"),
    "large_faces": ("Large faces", "Small screens always have them"),
    "dim_stuck": ("Dim the cards that can't move", ""),
    "show_joins": ("Show what a card could join", "When you point at it, or hold a finger on it"),
    "show_score": ("Show the score", ""),
    "show_clock": ("Show the clock", ""),
    "left_handed": ("Left-handed layout", ""),
    "sounds": ("Sounds", ""),
    "outlook": ("Show “Can I still win?”", "It looks at the hidden cards"),
    "meter": ("Show the chance of winning", "The coach's estimate after every move. It counts as help"),
    "strict": ("Strict mode", "No undo and no help"),
}
