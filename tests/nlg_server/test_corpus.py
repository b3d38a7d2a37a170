import pytest

from nlg_server.corpus import Pair, read_pairs, read_scheme, references
from nlg_server.errors import NlgError
from sofra.acts import Act

LINE = '{"act": {"type": "inform", "slots": {"name": "Çınar"}}, "text": "Çınar açık."}'


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "train.jsonl").write_bytes(f"\ufeff{LINE}\r\n\r\n{LINE}".encode())
    assert read_pairs(tmp_path, "train") == [Pair(Act("inform", {"name": "Çınar"}), "Çınar açık.")] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{LINE}\n{LINE[:-1]}".encode(), "line 2: Input data was truncated"),
        (b'{"act": {"type": "greeting"}}', "line 1: Object missing required field `text`"),
        (b'{"act": {"type": "greeting"}, "text": " "}', "line 1: the text is empty"),
        (LINE.encode("cp1254"), "is not UTF-8 text"),
        (b"\n", "has no pairs"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "train.jsonl").write_bytes(content)
    with pytest.raises(NlgError, match=f"train.jsonl.*{cause}"):
        read_pairs(tmp_path, "train")


def test_a_missing_split_is_named(tmp_path):
    with pytest.raises(NlgError, match=r"cannot read .*valid\.jsonl"):
        read_pairs(tmp_path, "valid")


def test_the_language_is_turkish_unless_the_corpus_says_otherwise(tmp_path):
    assert read_scheme(tmp_path).language == "tr"
    (tmp_path / "corpus.json").write_text('{"language": "en", "verbatim": ["name"]}')
    assert (read_scheme(tmp_path).language, read_scheme(tmp_path).verbatim) == ("en", ("name",))


def test_bad_settings_name_the_key(tmp_path):
    (tmp_path / "corpus.json").write_text('{"verbatim": "name"}')
    with pytest.raises(NlgError, match=r"corpus\.json.*verbatim"):
        read_scheme(tmp_path)


def test_sentences_of_one_act_are_grouped_whatever_the_order_of_its_slots():
    one, same, other = Act("a", {"x": "1", "y": "2"}), Act("a", {"y": "2", "x": "1"}), Act("b")
    grouped = references([Pair(one, "first"), Pair(other, "second"), Pair(same, "third")])
    assert grouped == [(one, ["first", "third"]), (other, ["second"])]
