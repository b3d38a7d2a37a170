"""Splits Turkish as it is typed."""

import re
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.tokenizers.tokenizer import Token, Tokenizer
from rasa.shared.nlu.training_data.message import Message

from sofra.turkish.letters import APOSTROPHES

_LETTERS = r"(?:[^\W_]|[\u0300-\u036f])+"
# Suffixes that are no words of their own, typed apart: `Moda dan`, `2. sinin`.
_LOOSE = r"(?: (?:n[ıiuü]n|[ıi]n|n?[dt][ae](?:n|ki)|nd[ae]|t[ae]|yl[ae]|y[ıi])|(?<=\d)\. ?(?:s|n?c)[ıiuü](?:[ns]\w+)?)"
# A word keeps its suffix, so `Kadıköy'de` and `kadikoyde` are one token each and fold to the same.
_TOKEN = re.compile(rf"(?:\d+[.,:](?=\d))?{_LETTERS}(?:[{APOSTROPHES}]{_LETTERS})*(?:{_LOOSE}\b)?|[,;?!]", re.I)


def split(text: str) -> list[Token]:
    return [Token(match[0], match.start()) for match in _TOKEN.finditer(text)]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=False)
class TurkishTokenizer(Tokenizer):
    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"intent_tokenization_flag": False, "intent_split_symbol": "_"}

    def tokenize(self, message: Message, attribute: str) -> list[Token]:
        return split(message.get(attribute))
