from functools import partial

import pytest

from sofra.catalogue.browsing import MOST_MARKS, Box, all_matches, marks_for, page_of
from sofra.catalogue.filters import NO_FILTERS
from sofra.catalogue.search import search
from sofra.catalogue.venue import Venue

KADIKOY = Box(29.0, 40.9, 29.1, 41.0)


@pytest.mark.parametrize("box", [None, KADIKOY])
def test_the_pages_of_a_search_add_up_to_it(catalogue, monday_noon, box):
    pages = [page_of(partial(search, catalogue, NO_FILTERS, monday_noon), box, offset, 3) for offset in range(0, 15, 3)]
    assert [venue for _, page in pages for venue in page] == all_matches(
        partial(search, catalogue, NO_FILTERS, monday_noon), box
    )
    assert {total for total, _ in pages} == {7 if box else 10}


def test_a_box_holds_its_edges(catalogue, monday_noon):
    box = Box.around(catalogue.venues)
    assert all_matches(partial(search, catalogue, NO_FILTERS, monday_noon), box) == catalogue.venues


@pytest.mark.parametrize("step", [0.001, 0])
def test_too_many_venues_are_merged_and_none_is_lost(step):
    venues = [
        Venue(id=str(number), name="Kafe", lat=41 + number // 100 * step, lon=29 + number % 100 * step)
        for number in range(MOST_MARKS + 1)
    ]
    marks = marks_for(venues, Box.around(venues))
    assert len(marks) <= MOST_MARKS
    assert sum(mark.count for mark in marks) == len(venues)
