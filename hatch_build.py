"""Leaves Numba out of an install from source on musl or a 32-bit Python, for which it has no wheels.

Otherwise pip would try to compile it, and fail. So build a wheel for other people on neither of those.
"""

import sys
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging import tags


class WithoutNumba(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        no_wheels = sys.maxsize < 2**32 or any(tag.startswith("musllinux") for tag in tags.platform_tags())
        wanted = self.config["dependencies"]
        metadata["dependencies"] = [one for one in wanted if not (no_wheels and one.startswith("numba"))]
