"""The table on this computer: its data folder, its log and its engine."""

from eightsuits.engine.protocol import Engine, NoEngine
from eightsuits.store.disk import DiskStorage
from eightsuits.store.folder import data_folder, log_to
from eightsuits.store.store import Store
from eightsuits.table.service import Table


def local_table(with_engine: bool = True) -> Table:
    folder = data_folder()
    log_to(folder)
    engine: Engine = NoEngine()
    if with_engine:
        from eightsuits.engine.process import WorkerEngine

        engine = WorkerEngine(delay=1.5)
    return Table(Store(DiskStorage(folder)), engine, plays=with_engine)
