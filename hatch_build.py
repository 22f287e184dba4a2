"""Leaves Numba out of a wheel that is built on musl or a 32-bit Python, which no marker tells apart.

Numba has no wheels there, so pip would try to compile it, and fail.
"""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging import tags


def platform_without_numba() -> str | None:
    platforms = list(tags.platform_tags())
    musl = next((tag for tag in platforms if tag.startswith("musllinux")), None)
    return musl or (platforms[0] if sys.maxsize < 2**32 else None)


class Dependencies(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        wanted, lacking = self.config["dependencies"], platform_without_numba()
        metadata["dependencies"] = [one for one in wanted if not (lacking and one.startswith("numba"))]
        # From an sdist, hatchling runs this hook only if it has a dynamic field that PKG-INFO can't hold.
        metadata["gui-scripts"] = {}


class Labels(BuildHookInterface[Any]):
    """A wheel without Numba names its platform, and an sdist says that its dependencies may change."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "sdist":
            self.metadata.core.dynamic.append("dependencies")
        elif platform := platform_without_numba():
            build_data["tag"] = f"py3-none-{platform}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        # A wheel that is built next may share this metadata.
        if self.target_name == "sdist":
            self.metadata.core.dynamic.remove("dependencies")
