from dataclasses import replace

import numpy as np
import pytest
import torch

from benchmarks.generator.eager import EagerDecoder
from nlg_server.graphs import GraphDecoder
from nlg_server.networks.build import build
from nlg_server.presets import Architecture, Size, preset_for
from nlg_server.text.scheme import Scheme
from nlg_server.training.export import export_stage
from nlg_server.vocabulary import START, Vocabularies, Vocabulary
from sofra.acts import Act

WORDS = Vocabulary.of([["inform", "liman", "kahvesi", "moda", ",", "kadıköy"]])
FIELDS = Vocabulary.of([["<type>", "name", "region"]])
VOCABULARIES = Vocabularies(act=WORDS, fields=FIELDS, plan=WORDS, sentence=WORDS)
SHAPE = Scheme().delexicalize(Act("inform", {"name": "Liman Kahvesi", "region": "Moda, Kadıköy"}))[0]
ACT, PLAN = VOCABULARIES.encode_act(SHAPE)[None], np.array([[START, 5, 6, 7, 8, 9, 3]])


def tiny(architecture):
    torch.manual_seed(0)
    preset = replace(preset_for(architecture, Size.SMALL), word=6, field=4, width=8, heads=2, feed_forward=10)
    return {name: stage.eval() for name, stage in build(architecture, VOCABULARIES, preset).items()}


def test_a_word_carries_its_field_and_its_position_from_both_ends():
    assert [(WORDS.words[word], FIELDS.words[field], *ends) for word, field, *ends in ACT[0]] == [
        ("inform", "<type>", 1, 1),
        ("liman", "name", 1, 2),
        ("kahvesi", "name", 2, 1),
        ("moda", "region", 1, 3),
        (",", "region", 2, 2),
        ("kadıköy", "region", 3, 1),
    ]


@pytest.mark.parametrize("architecture", Architecture)
def test_the_served_graph_gives_the_scores_of_pytorch(architecture, tmp_path):
    beams = torch.tensor([[START, 4, 5, 6], [START, 9, 8, 7], [START, 5, 5, 5]])
    for name, stage in tiny(architecture).items():
        export_stage(stage, tmp_path, name)
        act, plan = (torch.from_numpy(ids).repeat_interleave(3, dim=0) for ids in (ACT, PLAN))
        as_trained = stage(act, plan, beams).log_softmax(-1).detach().numpy()
        for decoder in (GraphDecoder(tmp_path, name), EagerDecoder(stage)):
            state, *memory = decoder.start(ACT, PLAN)
            state = state[[0, 0, 0]]
            for at in range(4):
                scores, state = decoder.step(beams[:, at : at + 1].numpy().copy(), state, memory)
                np.testing.assert_allclose(scores, as_trained[:, at], atol=1e-4)


@pytest.mark.parametrize("architecture", Architecture)
def test_padding_changes_no_score(architecture):
    stage, words = tiny(architecture)["sentence"], torch.tensor([[START, 4, 5]])
    act, plan = torch.from_numpy(ACT), torch.from_numpy(PLAN)
    padded = stage(torch.nn.functional.pad(act, (0, 0, 0, 3)), torch.nn.functional.pad(plan, (0, 2)), words)
    torch.testing.assert_close(padded, stage(act, plan, words))


def test_dual_attention_is_the_renormalized_product_of_two_attentions():
    stage = tiny(Architecture.STRUCTURE)["sentence"]
    _, _, keys, padding, field_keys = stage.start(torch.from_numpy(ACT), torch.from_numpy(PLAN))
    decoded = torch.randn(1, 2, 8)
    product = (decoded @ keys).softmax(-1) * (decoded @ field_keys).softmax(-1)
    torch.testing.assert_close(stage.weights(decoded, keys, padding, field_keys), product / product.sum(-1, True))


@pytest.mark.parametrize(("architecture", "reads_plan"), [(Architecture.TSDG, True), (Architecture.TRANSFORMER, False)])
def test_only_tsdg_reads_the_content_words(architecture, reads_plan):
    stage, act, words = tiny(architecture)["sentence"], torch.from_numpy(ACT), torch.tensor([[START]])
    one, other = (stage(act, torch.tensor([[START, word]]), words) for word in (4, 5))
    assert one.equal(other) != reads_plan


def test_the_paper_presets_have_the_sizes_of_the_papers():
    with torch.device("meta"):
        attention, tsdg = (
            build(architecture, VOCABULARIES, preset_for(architecture, Size.PAPER))["sentence"]
            for architecture in (Architecture.ATTENTION, Architecture.TSDG)
        )
    assert (attention.encoder.input_size, attention.encoder.hidden_size) == (400 + 50 + 2 * 5, 700)
    assert (attention.decoder.input_size, attention.decoder.hidden_size) == (400, 700)
    assert (len(tsdg.layers), tsdg.layers[0].own.heads) == (3, 8)
    assert tsdg.layers[0].feed_forward.block[0].weight.shape == (2048, 512)
