import asyncio
from math import inf

import pytest

from rasa_project.core.channel import GatewayChannel
from sofra.errors import TurnFailed
from sofra.gateway.message import Message
from sofra.report import Report


def test_no_turn_is_answered_by_a_rasa_that_fell_back_to_keeping_conversations_in_memory(agent):
    """As it does in silence when the store's class name is mistyped; this agent has no store of Sofra's either."""
    turn = GatewayChannel()._reply(Message("ada", "merhaba"), inf, agent.handle_message, Report())
    with pytest.raises(TurnFailed, match="not using Sofra's tracker store"):
        asyncio.run(turn)
