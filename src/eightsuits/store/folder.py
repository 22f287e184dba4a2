"""The data folder, and the log in it."""

import logging
import os
from logging.handlers import RotatingFileHandler
from pathlib import Path

import platformdirs

LOG_NAME = "eightsuits.log"


def data_folder() -> Path:
    chosen = os.environ.get("EIGHTSUITS_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("eightsuits", appauthor=False)


def log_to(folder: Path) -> None:
    # A log that can't be written, on a full disk for instance, must not print over the table.
    logging.raiseExceptions = False
    handler = RotatingFileHandler(
        folder / LOG_NAME, maxBytes=2**18, backupCount=1, encoding="utf-8", delay=True
    )
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(process)d %(name)s: %(message)s")
