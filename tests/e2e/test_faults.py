import pytest

from cardshed.domain.tournament.seating import FORMATS
from tests.faults.run import run


@pytest.mark.long
@pytest.mark.timeout(600)
@pytest.mark.parametrize(("database", "kinds"), [("postgresql", 14), ("sqlite", 12)])
def test_a_short_fault_run_loses_and_doubles_nothing(tmp_path, database, kinds):
    report = run(tmp_path, seed=1, moves=100, faults=kinds, clients=3, pause=0.3, database=database)
    assert report.problems == []
    assert report.moves >= 100
    assert min(report.ratings, report.moves_without_database, report.messages, report.rematches) > 0
    assert len(report.faults) == kinds  # one of each
    assert set(report.tournaments) == set(FORMATS)
