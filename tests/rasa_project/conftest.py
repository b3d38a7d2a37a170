import asyncio

import pytest
from rasa.core.agent import Agent

from sofra.launch.model import trained_model


@pytest.fixture(scope="session")
def model():
    return asyncio.run(trained_model())


@pytest.fixture(scope="session")
def agent(model):
    return Agent.load(str(model))
