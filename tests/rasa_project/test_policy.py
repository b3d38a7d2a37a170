import numpy as np

from rasa_project.core.network import Network, fit
from rasa_project.simulator.stories import simulated_stories
from tests.rasa_project.replay import replay


def test_numpy_gives_keras_s_probabilities():
    histories = np.random.default_rng(0).integers(2, size=(64, 3, 7)).astype(np.float32)
    model = fit(histories, np.arange(64) % 5, action_count=5, units=6, epochs=3, seed=0)
    network = Network(*model.get_weights())
    np.testing.assert_allclose([network.probabilities(history) for history in histories], model(histories), atol=1e-5)


def test_one_seed_gives_the_same_different_stories():
    def told(seed):
        return [tuple(event.as_story_string() for event in story.events) for story in simulated_stories(200, seed)]

    assert told(5) == told(5) != told(6)
    assert len(set(told(5))) == 200


def test_the_model_follows_stories_that_it_never_saw(agent):
    steps = [step for story in simulated_stories(150, seed=7) for step in replay(agent, story)]
    assert sum(step.is_right for step in steps) / len(steps) >= 0.99
