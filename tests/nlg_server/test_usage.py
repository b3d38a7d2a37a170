from nlg_server.text.scheme import Shape
from nlg_server.training.attesting import usage_by_type
from nlg_server.usage import STRANGE_ENDING
from nlg_server.vocabulary import START, Vocabulary

TOTAL = Shape("list", (("total", ("{total}",)),), frozenset({"total"}), frozenset())
BARE = Shape("list", (), frozenset(), frozenset())
NONE = Shape("none", (), frozenset(), frozenset())
SENTENCES = [(TOTAL, "{total} yer var , örneğin bu ."), (BARE, "bir yer var ."), (BARE, "bir yer buldum .")] * 10
SENTENCES += [(NONE, "bir yer yok .")]
WORDS = Vocabulary.of(text.split() for _, text in SENTENCES)
USAGE = usage_by_type([(shape, WORDS.encode(text.split())) for shape, text in SENTENCES], WORDS)["list"]


def test_words_of_other_types_and_of_absent_slots_are_unfit():
    def fit(shape):
        return set(WORDS.decode((~USAGE.unfit_words(shape, len(WORDS))).nonzero()[0]))

    assert fit(BARE) == {"bir", "yer", "var", "buldum", ".", "</s>"}
    assert fit(TOTAL) - fit(BARE) == {"{total}", ",", "örneğin", "bu"}


def test_words_that_always_follow_a_slot_are_known():
    assert set(WORDS.decode(USAGE.after_slot["total"])) == {"yer", "var", ",", "örneğin", "bu", "."}


def test_novelty_counts_unusual_words_and_a_strange_ending():
    assert USAGE.novelty(WORDS.encode(["bir", "yer", "var", "."])) == 0
    assert USAGE.novelty(WORDS.encode(["{total}", "yer", "var", "."])) == 1 + STRANGE_ENDING
    assert USAGE.novelty(WORDS.encode(["bir", "yer", "yer", "var", "."])) == 2


def test_usual_words_are_those_that_followed():
    assert set(WORDS.decode(USAGE.usual_words((START, *WORDS.encode(["bir", "yer"]))))) == {"var", "buldum"}


def test_a_sentence_without_any_of_its_type_s_keywords_is_strange():
    only = Shape("only", (), frozenset(), frozenset())
    texts = [
        (only, "açık olan tek yer bu ."),
        (only, "sadece açık olan yer bu ."),
        (NONE, "açık olan yer bu değil ."),
    ] * 9
    words = Vocabulary.of(text.split() for _, text in texts)
    usage = usage_by_type([(shape, words.encode(text.split())) for shape, text in texts], words)["only"]
    assert set(words.decode(sorted(usage.keywords))) == {"tek", "sadece"}
    assert usage.novelty(words.encode(["açık", "olan", "yer", "bu", "."])) >= STRANGE_ENDING


def test_a_sentence_within_a_reply_must_end_as_one_that_began_so():
    texts = [(BARE, "yaptım : iki kişilik masa . kod bu ."), (BARE, "iki kişilik masa ayırdım . kod bu .")] * 9
    words = Vocabulary.of(text.split() for _, text in texts)
    usage = usage_by_type([(shape, words.encode(text.split())) for shape, text in texts], words)["list"]
    assert [usage.novelty(words.encode(text.split())) for _, text in texts[:2]] == [0, 0]
    assert usage.novelty(words.encode(["iki", "kişilik", "masa", ".", "kod", "bu", "."])) >= STRANGE_ENDING
