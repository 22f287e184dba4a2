"""Messages that can be translated, and their catalogues."""

from eightsuits.language.message import Message, dotted, in_lines, listed, msg, msg_in, plural, sentences

__all__ = ["Message", "dotted", "in_lines", "listed", "msg", "msg_in", "plural", "sentences"]
