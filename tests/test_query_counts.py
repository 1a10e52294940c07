"""Every page, as `python -m benchmarks.hall pages` visits it in a large hall."""

from fnmatch import fnmatch

from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from benchmarks.hall.tour import NOT_VISITED, routes, tour


def counts(teams):
    ContentType.objects.clear_cache()
    with transaction.atomic():
        found = {stop.name: stop.count_queries() for stop in tour(teams)}
        transaction.set_rollback(True)
    return found


def test_no_page_takes_more_queries_in_a_larger_field(db):
    """A route that is neither listed with a reason nor answers the tour fails here too."""
    few, many = counts(12), counts(28)
    assert few == many
    assert {"player:home", "public:hall", "admin:desk", "api:read_standings"} <= {
        name for name, count in few.items() if count
    }


def test_every_route_that_is_excused_exists():
    names = [name for name, _path in routes()]
    for patterns in NOT_VISITED.values():
        assert [p for p in patterns if not any(fnmatch(name, p) for name in names)] == []
