"""An encoder that is fine-tuned on the training pairs, by transformers' own trainer."""

import json
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import Field

from xentail.errors import XentailError
from xentail.io.components import TARGET
from xentail.io.files import atomic_directory, sole_writer, write_json
from xentail.io.progress import note
from xentail.io.settings import Settings
from xentail.models.composition import composed_labels
from xentail.models.folds import stratified_folds
from xentail.models.systems import System
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.nli import ENTAILMENT, NliModel
from xentail.neural.sessions import require_transformers, torch_device
from xentail.pairs.types import Label, Pair, Task

LOSSES = "losses.json"
LOSSES_LOGGED = 50


class FineTuned(System):
    """Saves a plain NLI model, and predicts from what it saved, as `xentail judge --model` does.

    Four-way pairs are learnt from, and asked about, in both orders.

    Args:
        config: The keys of its file in `conf/classifier/`.
        task: The labels to learn.
        seed: Of the new layers' weights, the validation pairs, the order and dropout.
        folder: Where to keep the model. One that is there already is not trained again.
    """

    class Options(Settings, frozen=True):
        model: str
        """An encoder's name on the Hugging Face hub, with or without `@revision`, or a folder."""
        epochs: int = Field(3, gt=0)
        learning_rate: float = Field(2e-5, gt=0)
        batch_size: int = Field(16, gt=0)
        max_tokens: int = Field(256, ge=16)
        """A longer training pair is cut. Scored pairs are read whole."""
        validation_share: float = Field(0.1, gt=0, le=0.5)
        patience: int = Field(1, gt=0)
        """Stop after this many epochs with no better accuracy on the validation pairs."""

    def __init__(
        self, config: Mapping[str, Any], task: Task, seed: int, folder: Path | None = None
    ) -> None:
        settings = {key: value for key, value in config.items() if key != TARGET}
        self.options = self.Options.parse(settings, "classifier")
        self.task, self.seed, self.folder = task, seed, folder
        self.labels = (task if task is Task.THREE_WAY else Task.TWO_WAY).labels

    def fit(self, pairs: Sequence[Pair]) -> dict[str, Any]:
        # Windows can't remove weights that are still mapped.
        self._scratch = TemporaryDirectory(prefix="xentail-", ignore_cleanup_errors=True)
        folder = self.folder or Path(self._scratch.name, "model")
        with sole_writer(folder):
            if not (folder / LOSSES).is_file():
                with atomic_directory(folder) as unfinished:
                    self._train(pairs, unfinished)
        self._model = NliModel(folder, int8=False)
        saved = self.folder.as_posix() if self.folder else ""
        return {"losses": json.loads((folder / LOSSES).read_bytes()), "saved": saved}

    def predict(self, pairs: Sequence[Pair]) -> Sequence[str]:
        orders = [[(pair.t1, pair.t2) for pair in pairs], [(pair.t2, pair.t1) for pair in pairs]]
        best = [
            self._model.logits(own).argmax(axis=1) for own in orders[: len(self.task.directions)]
        ]
        if self.task is Task.THREE_WAY:
            return [self.labels[index].value for index in best[0]]
        return composed_labels([own == ENTAILMENT for own in best]).tolist()

    def _examples(self, pairs: Sequence[Pair]) -> list[tuple[str, str, Label]]:
        examples = []
        for pair in pairs:
            label = Label(str(pair.label))
            examples.append((pair.t1, pair.t2, label if label in self.labels else label.two_way()))
            if self.task is Task.FOUR_WAY:
                examples.append((pair.t2, pair.t1, self.labels[not label.backward]))
        return examples

    def _train(self, pairs: Sequence[Pair], folder: Path) -> None:
        options, checkpoint = self.options, Checkpoint(self.options.model)
        transformers = require_transformers(options.model)
        if not find_spec("accelerate"):
            raise XentailError("transformers' trainer needs accelerate: `pip install accelerate`")
        # It would warn that the last layer is new, as it is meant to be.
        transformers.logging.set_verbosity_error()
        # A model that already has these labels keeps its last layer, and so their order.
        known = [name.lower() for _, name in sorted(checkpoint.config.get("id2label", {}).items())]
        names = known if sorted(known) == sorted(self.labels) else list(map(str, self.labels))
        transformers.set_seed(self.seed)
        with checkpoint.reading():
            tokenizer = checkpoint.load(transformers.AutoTokenizer)
            model = checkpoint.load(
                transformers.AutoModelForSequenceClassification,
                id2label=dict(enumerate(names)),
                label2id={name: index for index, name in enumerate(names)},
                ignore_mismatched_sizes=True,
                dtype="float32",
            )
        # Before it is used, or it would be saved with the truncation below.
        tokenizer.save_pretrained(folder)
        positions = getattr(model.config, "max_position_embeddings", tokenizer.model_max_length)
        length = min(options.max_tokens, tokenizer.model_max_length, positions)
        labels = [str(pair.label) for pair in pairs]
        train, validation = (
            [
                {
                    **tokenizer(t1, t2, truncation=True, max_length=length),
                    "label": names.index(label),
                }
                for t1, t2, label in self._examples([pairs[row] for row in rows])
            ]
            for rows in stratified_folds(labels, round(1 / options.validation_share), self.seed)[0]
        )

        class Progress(transformers.TrainerCallback):  # type: ignore[name-defined]
            def on_log(self, arguments: Any, state: Any, control: Any, **others: Any) -> None:
                for name in others["logs"].keys() & {"loss", "eval_accuracy"}:
                    step = f"step {state.global_step} of {state.max_steps}"
                    note(f"Fine-tuning, {step}: {name} {float(others['logs'][name]):.3f}")

        steps = options.epochs * len(train) // options.batch_size
        trainer = transformers.Trainer(
            model,
            transformers.TrainingArguments(
                self._scratch.name,
                num_train_epochs=options.epochs,
                learning_rate=options.learning_rate,
                per_device_train_batch_size=options.batch_size,
                warmup_steps=steps // 10,
                eval_strategy="epoch",
                save_strategy="best",
                save_only_model=True,
                save_total_limit=1,
                load_best_model_at_end=True,
                metric_for_best_model="accuracy",
                logging_steps=max(1, steps // LOSSES_LOGGED),
                seed=self.seed,
                use_cpu=torch_device() == "cpu",
                dataloader_pin_memory=False,
                disable_tqdm=True,
                report_to="none",
            ),
            data_collator=transformers.DataCollatorWithPadding(tokenizer),
            train_dataset=train,
            eval_dataset=validation,
            compute_metrics=_accuracy,
            callbacks=[transformers.EarlyStoppingCallback(options.patience), Progress()],
        )
        # It would print among the table, on standard output.
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.train()
        trainer.model.save_pretrained(folder)
        logged = (entry for entry in trainer.state.log_history if "loss" in entry)
        write_json(folder / LOSSES, [(own["step"], round(own["loss"], 4)) for own in logged])


def _accuracy(outputs: Any) -> dict[str, float]:
    logits = (
        outputs.predictions[0] if isinstance(outputs.predictions, tuple) else outputs.predictions
    )
    return {"accuracy": float((logits.argmax(axis=1) == outputs.label_ids).mean())}
