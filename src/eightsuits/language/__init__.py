"""Messages that can be translated, and their catalogues."""

from eightsuits.language.message import Message, dotted, listed, msg, msg_in, plural, sentences

__all__ = ["Message", "dotted", "listed", "msg", "msg_in", "plural", "sentences"]
