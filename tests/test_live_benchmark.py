import sys
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from benchmarks.hall import onlookers
from benchmarks.live import references
from benchmarks.live.measuring import Window
from benchmarks.live.scenarios import throughput


@pytest.mark.server
@pytest.mark.skipif(sys.platform != "linux", reason="The benchmark reads /proc.")
def test_load_generator_plays_at_the_site_and_at_the_bare_reference(capfd):
    window = Window(seconds=0.5)

    site = throughput.measure_site(2, window)
    bare = references.measure_bare(2, site.sample, window)

    for run in (site, bare):
        assert len(run.delays) >= run.moves > 0
        assert all(len(views) == 4 for views in run.sample)
        assert all(sum(b'"ack"' in view for view in views) == 1 for views in run.sample)
    assert bare.view_bytes / bare.moves == pytest.approx(site.view_bytes / site.moves, rel=0.25)
    assert "Traceback" not in capfd.readouterr().err


def test_benchmarks_onlookers_take_turns_by_the_numbers_of_the_pages_script():
    script = Path(finders.find("tournament/fresh.js")).read_text("utf-8")

    assert f"const SPREAD_MS = {onlookers.SPREAD_SECONDS * 1000:.0f};" in script
    assert f"const USUAL_LENGTH = {onlookers.USUAL_LENGTH:_};" in script
