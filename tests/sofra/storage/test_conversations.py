from math import inf

import pytest
from sqlalchemy.exc import IntegrityError

from sofra.errors import TurnFailed
from sofra.storage.conversations import REPLY_SECONDS, ConversationStore, Fence, KeptReply


@pytest.fixture
def conversations(database):
    store = ConversationStore(database)
    store.save("ada", b"one", now=0, reply=KeptReply("key", b"reply"))
    return store


def test_a_save_replaces_only_its_sender_s_events(conversations):
    conversations.save("can", b"other", now=1)
    conversations.save("ada", b"two", now=2)
    assert [conversations.events(sender) for sender in ("ada", "can", "ece")] == [b"two", b"other", None]


def test_a_reply_is_kept_for_its_sender_for_a_day(conversations):
    assert conversations.reply("ada", "key", now=REPLY_SECONDS - 1) == b"reply"
    assert conversations.reply("can", "key", now=1) is None
    assert conversations.reply("ada", "key", now=REPLY_SECONDS) is None
    conversations.save("ada", b"two", now=REPLY_SECONDS, reply=KeptReply("key", b"again"))
    assert conversations.reply("ada", "key", now=REPLY_SECONDS) == b"again"


def test_a_turn_whose_reply_cannot_be_kept_is_not_stored(conversations):
    with pytest.raises(IntegrityError):
        conversations.save("ada", b"two", now=1, reply=KeptReply("key", b"twice"))
    assert conversations.events("ada") == b"one"


@pytest.mark.parametrize(
    ("fence", "error"),
    [(Fence(b"zero", inf), TurnFailed), (Fence(None, inf), IntegrityError), (Fence(b"one", deadline=0), TurnFailed)],
    ids=["overtaken", "overtaken at the first turn", "late"],
)
def test_a_turn_that_is_overtaken_or_late_stores_nothing(conversations, fence, error):
    with pytest.raises(error):
        conversations.save("ada", b"two", now=1, reply=KeptReply("other", b"reply"), fence=fence)
    assert (conversations.events("ada"), conversations.reply("ada", "other", now=1)) == (b"one", None)


def test_a_turn_does_not_bring_an_erased_conversation_back(conversations):
    with pytest.raises(TurnFailed):
        conversations.save("erased", b"two", now=1, fence=Fence(b"one", inf))
    assert conversations.senders() == ["ada"]
