"""The control for 3SIL: sb3-contrib's PPO with action masks, on the same tree network.

Needs the extra `ppo`.
"""

from collections.abc import Sequence
from time import monotonic
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import DummyVecEnv

from ...learn.descent import outputs
from ...learn.treenet import Array, Shape, TreeNet
from ..tokens import READS, forest
from .curriculum import Curriculum
from .envs import Problems, RewritingEnv
from .policy import MOST_TOKENS, Logits

ENVIRONMENTS = 128


class _Features(BaseFeaturesExtractor):
    def __init__(self, space: Any, shape: Shape, seed: int) -> None:
        super().__init__(space, shape.outputs)
        self._shape = shape
        self.weights = torch.nn.Parameter(torch.from_numpy(TreeNet.fresh(shape, seed).weights))

    def forward(self, padded: torch.Tensor) -> torch.Tensor:
        return self.of([row.tobytes().rstrip(b"\0") for row in padded.byte().numpy()])

    def of(self, observations: Sequence[bytes]) -> torch.Tensor:
        return outputs(self.weights, self._shape, *forest(observations, self._shape.arities))


class _Epochs(BaseCallback):
    """Ends an epoch of the curriculum after each so many episodes."""

    def __init__(self, curriculum: Curriculum, problems: Problems, policy: Logits) -> None:
        super().__init__()
        self._curriculum, self._problems, self._policy = curriculum, problems, policy
        self._episodes, self._start = 0, monotonic()

    def _on_step(self) -> bool:
        curriculum = self._curriculum
        self._episodes += int(self.locals["dones"].sum())
        if self._episodes >= (len(curriculum.curve) + 1) * curriculum.training.episodes:
            curriculum.end_epoch(self._policy, monotonic() - self._start)
            self._problems.open, self._start = curriculum.open, monotonic()
        return len(curriculum.curve) < curriculum.training.epochs


def reinforce(curriculum: Curriculum) -> Logits:
    """Trains for the curriculum's episodes, with the library's defaults but for the batch sizes."""
    game, training = curriculum.game, curriculum.training
    problems = Problems(game, curriculum.problems, training.steps, MOST_TOKENS)
    problems.open = curriculum.open
    shape = Shape(game.arities, training.width, training.hidden, READS, training.hidden)
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([lambda: RewritingEnv(problems)] * ENVIRONMENTS),
        learning_rate=training.rate,
        n_steps=32,
        batch_size=512,
        n_epochs=2,
        ent_coef=0.01,
        seed=training.seed,
        device="cpu",
        policy_kwargs={
            "features_extractor_class": _Features,
            "features_extractor_kwargs": {"shape": shape, "seed": training.seed},
            "net_arch": [],
        },
    )

    def policy(observations: Sequence[bytes]) -> Array:
        features = model.policy.features_extractor
        assert isinstance(features, _Features)
        with torch.no_grad():
            return np.asarray(model.policy.action_net(features.of(observations)))

    model.learn(2**62, _Epochs(curriculum, problems, policy))
    return policy
