import pytest

from tests.faults.run import run


@pytest.mark.long
def test_a_short_fault_run_loses_and_doubles_nothing(tmp_path):
    report = run(tmp_path, seed=1, moves=100, faults=8, clients=2, pause=0.3)
    assert report.problems == []
    assert report.moves >= 100
    assert report.ratings >= 2
    assert len(report.faults) == 8  # one of each kind
