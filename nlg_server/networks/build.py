"""An architecture's stages, by the name of what each writes."""

from nlg_server.networks.recurrent import Attention, Plain, Structure
from nlg_server.networks.stage import Stage
from nlg_server.networks.transformer import Transformer, act_encoder, two_stages
from nlg_server.presets import Architecture, Preset
from nlg_server.vocabulary import Vocabularies

_RECURRENT = {Architecture.PLAIN: Plain, Architecture.ATTENTION: Attention, Architecture.STRUCTURE: Structure}


def build(architecture: Architecture, vocabularies: Vocabularies, preset: Preset) -> dict[str, Stage]:
    if architecture is Architecture.TSDG:
        planner, writer = two_stages(vocabularies, preset)
        return {"plan": planner, "sentence": writer}
    if architecture is Architecture.TRANSFORMER:
        return {"sentence": Transformer(len(vocabularies.sentence), preset, act_encoder(vocabularies, preset))}
    return {"sentence": _RECURRENT[architecture](vocabularies, preset)}
