import pytest
from sqlalchemy.exc import IntegrityError

from sofra.storage.conversations import REPLY_SECONDS, ConversationStore, KeptReply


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
