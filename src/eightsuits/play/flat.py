"""One flat struct from several, for what has several owners inside and one set of fields outside."""

from typing import Any

from msgspec import Struct, defstruct, field, structs


def flat(name: str, *parts: type[Struct], **options: Any) -> Any:
    """Structs can't have several bases, so a type checker is told of them apart from this."""
    fields = [
        (it.name, it.type, field(default=it.default, default_factory=it.default_factory))  # type: ignore[call-overload]
        for part in parts
        for it in structs.fields(part)
    ]
    return defstruct(name, fields, kw_only=True, module=parts[0].__module__, **options)


def fields_of(*parts: Struct) -> dict[str, Any]:
    return {name: value for part in parts for name, value in structs.asdict(part).items()}
