import pytest

from sofra.importing.coordinates import position, split_position
from sofra.importing.values import value


@pytest.mark.parametrize(
    ("column", "cells", "expected"),
    [
        ("price", ["₺", "$", "1", "1.0", "UCUZ", "Uygun", "Cheap"], "cheap"),
        ("price", ["₺₺", "₺ ₺", "2", "Orta", "$$ - $$$", "PRICE_LEVEL_MODERATE"], "average"),
        ("price", ["₺₺₺", "$$$$", "3", "4", "PAHALI", "Lüks"], "expensive"),
        ("price", ["", "-", "N/A", "0"], None),
        ("rating", ["4.5", "4,5", "4,5 / 5", "4.5 yıldız"], 4.5),
        ("rating", ["NEW", "Not rated", "null"], None),
        ("cuisines", ["Seafood restaurant", "Fish; Seafood", "Restaurant, Fresh Fish"], ("deniz ürünleri",)),
        ("cuisines", ["Fast Food", "fast_food"], ("fast food",)),
        ("cuisines", ["Soul Food"], ("soul food",)),
        ("id", ["17", "17.0"], "17"),
        ("name", ["Nan"], "Nan"),
    ],
)
def test_a_value_is_read_however_it_is_written(column, cells, expected):
    assert [value(column, cell) for cell in cells] == [expected] * len(cells)


@pytest.mark.parametrize(
    ("column", "cell"),
    [("price", "1-2"), ("price", "5"), ("price", "₺200"), ("rating", "4/10"), ("rating", "4.May"), ("name", "a" * 501)],
)
def test_a_doubtful_value_is_refused(column, cell):
    with pytest.raises(ValueError, match="is "):
        value(column, cell)


@pytest.mark.parametrize(
    "cell",
    [
        "40.5, 29.25",
        "40.5,29.25",
        "(40,5; 29,25)",
        "40,5, 29,25",
        "40,5 29,25",
        "40.5° N, 29.25° E",
        "40°30'00\"N 29°15'00.0\"E",
        "POINT (29.25 40.5)",
    ],
)
def test_a_position_may_stand_in_one_cell(cell):
    assert position(*split_position(cell)) == (40.5, 29.25)
