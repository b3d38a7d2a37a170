"""The training loop that every network shares."""

import copy
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import torch
from rich.console import Console
from rich.progress import Progress
from torch import Tensor, nn

from nlg_server.presets import Preset

Item = TypeVar("Item")

AVERAGE_DECAY = 0.998
BUCKET = 20  # Batches that are sorted by length together.


@dataclass(frozen=True)
class Task(Generic[Item]):
    name: str
    train: Sequence[Item]
    valid: Sequence[Item]
    length: Callable[[Item], int]
    loss: Callable[[nn.Module, list[Item]], Tensor]


def fit(network: nn.Module, task: Task[Item], preset: Preset) -> float:
    """Train until the validation loss stops falling, leave the best weights on the CPU, and return that loss.

    What is validated and kept is a running average of the weights, which does the job of a learning-rate decay.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.set_flush_denormal(True)  # Weights that decay to nearly nothing would slow the processor severalfold.
    average = copy.deepcopy(network.to(device)).eval()
    per_epoch = math.ceil(len(task.train) / preset.batch)
    epochs = min(preset.epochs, math.ceil(preset.updates / per_epoch)) if preset.updates else preset.epochs
    weight_decay = 1 / (preset.learning_rate * per_epoch * preset.memory)
    optimizer = torch.optim.AdamW(network.parameters(), preset.learning_rate, weight_decay=weight_decay, fused=True)
    warm_up = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda update: min(1, (update + 1) / preset.warm_up))
    best_loss, best_epoch, best_weights = math.inf, 0, average.state_dict()
    network.train()
    with Progress(console=Console(stderr=True)) as progress:
        bar = progress.add_task(task.name, total=epochs * per_epoch)
        for epoch in range(1, epochs + 1):
            for update, batch in enumerate(batches(task.train, task.length, preset.batch), (epoch - 1) * per_epoch):
                with _mixed_precision(device):
                    loss = task.loss(network, batch)
                optimizer.zero_grad()
                loss.backward()
                nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
                optimizer.step()
                warm_up.step()
                _follow(average, network, min(AVERAGE_DECAY, (update + 1) / (update + 10)))
                progress.advance(bar)
            valid_loss = _validation_loss(average, task, device)
            progress.console.print(f"{task.name}, epoch {epoch}: validation loss {valid_loss:.4f}", highlight=False)
            if valid_loss < best_loss:
                best_loss, best_epoch, best_weights = valid_loss, epoch, copy.deepcopy(average.state_dict())
            elif epoch - best_epoch >= preset.patience:
                break
        progress.update(bar, total=epoch * per_epoch)
    network.load_state_dict(best_weights)
    network.cpu().eval()
    return best_loss


def batches(examples: Sequence[Item], length: Callable[[Item], int], size: int) -> list[list[Item]]:
    """Shuffled batches whose examples are of like length, so that little work goes into padding."""
    shuffled = random.sample(examples, len(examples))
    buckets = (sorted(bucket, key=length) for bucket in _chunks(shuffled, size * BUCKET))
    result = [batch for bucket in buckets for batch in _chunks(bucket, size)]
    random.shuffle(result)
    return result


def padded(rows: Sequence[Tensor], like: nn.Module) -> Tensor:
    """The rows as one batch, on the network's device."""
    return nn.utils.rnn.pad_sequence(list(rows), batch_first=True).to(next(like.parameters()).device)


def _chunks(examples: list[Item], size: int) -> list[list[Item]]:
    return [examples[start : start + size] for start in range(0, len(examples), size)]


def _mixed_precision(device: torch.device) -> torch.autocast:
    """Bfloat16 where the processor has instructions for it; emulated, it would be slower than float32."""
    native = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


@torch.no_grad()
def _follow(average: nn.Module, network: nn.Module, decay: float) -> None:
    for kept, current in zip(average.parameters(), network.parameters(), strict=True):
        kept.lerp_(current, 1 - decay)


@torch.no_grad()
def _validation_loss(network: nn.Module, task: Task[Item], device: torch.device) -> float:
    with _mixed_precision(device):
        chunks = _chunks(sorted(task.valid, key=task.length), 128)
        return sum(task.loss(network, chunk).item() * len(chunk) for chunk in chunks) / len(task.valid)
