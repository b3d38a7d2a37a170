from dataclasses import replace

import msgspec
import pytest
import torch

from nlg_server.corpus import Pair, read_pairs
from nlg_server.errors import NlgError
from nlg_server.evaluation import evaluate
from nlg_server.generator import Generator
from nlg_server.model import Model
from nlg_server.presets import READER, Architecture, Size, preset_for
from nlg_server.service import Request, Service
from nlg_server.text.scheme import Scheme, Wording
from nlg_server.training import pipeline
from nlg_server.training.examples import complete
from nlg_server.training.loop import Task, fit
from sofra.acts import Act, InvalidAct


@pytest.fixture(scope="module")
def train(weather_corpus, tmp_path_factory):
    def quick(architecture, size):
        return replace(
            preset_for(architecture, size), word=32, width=32, epochs=12, batch=16, warm_up=1, learning_rate=0.005
        )

    def run(architecture, seed=1, placeholders=None, corpus=weather_corpus):
        out = tmp_path_factory.mktemp("model")
        pipeline.train(corpus, architecture, Size.SMALL, seed, out, placeholders)
        return out

    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # Threads only wait for each other on networks this small.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pipeline, "preset_for", quick)
        yield run
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def model(train):
    return train(Architecture.ATTENTION)


def test_a_foreign_corpus_is_learned_and_scored(model, weather_corpus):
    scores = evaluate(Generator(Model.load(model)), read_pairs(weather_corpus, "test"))
    assert [scores[name] for name in ("acts", "bleu", "rougeL", "ser", "fallback")] == [6, 100, 100, 0, 0]


def test_a_foreign_model_speaks_its_own_acts_and_refuses_others(model):
    service = Service(folder=model)
    act = Act("forecast", {"town": "st. Ives", "sky": "fog"})
    texts = {service.answer(Request(act, seed=seed)).text for seed in range(5)}
    assert texts == {"Tomorrow will be misty in st. Ives.", "Expect a misty day in st. Ives on Monday."}
    assert service.answer(Request(Act("forecast", {"town": "Elmby", "sky": "snow"}))).source == "fallback"
    with pytest.raises(InvalidAct, match="'wind'"):
        service.answer(Request(Act("forecast", {"wind": "high"})))


def test_one_seed_gives_one_model(model, train):
    again = train(Architecture.ATTENTION)
    assert all(path.read_bytes() == (again / path.name).read_bytes() for path in model.iterdir())


def test_without_placeholders_an_unseen_name_is_never_replaced_by_a_known_one(train):
    generator = Generator(Model.load(train(Architecture.STRUCTURE, placeholders=frozenset())))
    unseen = Act("report", {"town": "Lakeside", "sky": "sun"})
    assert generator.judge(unseen, generator.unverified(unseen).text).missing == {"town"}
    assert generator.generate(unseen).source == "fallback"


def test_tsdg_learns_to_answer_posts_that_have_no_facts(train, tmp_path):
    answers = {"hello there": "Good day to you.", "goodbye now": "See you soon."}
    pairs = [Pair(Act("reply", {"post": f"{post} {n}"}), text) for post, text in answers.items() for n in range(100)]
    for split in ("train", "valid"):
        (tmp_path / f"{split}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(pairs))
    (tmp_path / "corpus.json").write_text('{"language": "en"}')
    generator = Generator(Model.load(train(Architecture.TSDG, corpus=tmp_path)))
    assert {post: generator.unverified(Act("reply", {"post": post})).text for post in answers} == answers


def test_training_stops_early_and_keeps_the_best_weights():
    network, seen = torch.nn.Linear(1, 1, bias=False), []
    torch.nn.init.zeros_(network.weight)

    def loss(module, batch):
        seen.append(batch)
        return (module.weight.sum() - batch[0]) ** 2

    # Training pulls the weight to 9, past the 1 that validation wants.
    best = fit(
        network, Task("toy", [9.0], [1.0], int, loss), replace(READER, learning_rate=0.25, epochs=99, patience=2)
    )
    assert best == pytest.approx((network.weight.item() - 1) ** 2) and best < 0.05
    assert seen.count([9.0]) < 10


def test_the_pairs_show_which_slots_are_quoted_nested_common_or_context():
    pairs = [
        Pair(
            Act(
                "tell", {"place": [f"Köy{n}", f"İl{n}"], "dish": [f"aş{n}", "çay"], "post": f"soru {n}", "price": "low"}
            ),
            f"İl{n} Köy{n}'de aş{n} ve çay ucuz.",
        )
        for n in range(20)
    ]
    scheme = complete(Scheme(), pairs)
    assert (scheme.verbatim, scheme.context) == (("dish", "place"), ("post",))
    assert scheme.wording == {"dish": Wording(common=True), "place": Wording(nested=True)}


def test_a_verbatim_slot_that_no_sentence_quotes_is_an_error(tmp_path):
    for split in ("train", "valid"):
        (tmp_path / f"{split}.jsonl").write_text('{"act": {"type": "a", "slots": {"name": "Elmby"}}, "text": "Hello."}')
    (tmp_path / "corpus.json").write_text('{"verbatim": ["name"]}')
    with pytest.raises(NlgError, match="see `verbatim` in corpus"):
        pipeline.train(tmp_path, Architecture.PLAIN, Size.SMALL, 1, tmp_path / "model")
