import pytest

from benchmarks.when import PHRASES, cases, reads_phrase, reads_reference, reference_cases


def test_nine_in_ten_reference_dates_and_times_are_read(shared):
    reference = reference_cases(shared / "data" / "when.jsonl")
    assert sum(map(reads_reference, reference)) >= 0.9 * len(reference) > 0


@pytest.mark.parametrize("path", PHRASES, ids=lambda path: path.stem)
def test_the_model_written_booking_phrases_are_read(path):
    assert [case["text"] for case in cases(path) if not reads_phrase(case)] == []
