"""Any Hugging Face sequence-to-sequence model."""

import importlib.util
from collections.abc import Sequence
from dataclasses import dataclass, field

from xentail.errors import XentailError
from xentail.io.progress import track
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.sessions import require_transformers, torch_device
from xentail.text.sentences import split_sentences
from xentail.translation.base import Translator, for_direction

MAX_SENTENCE_TOKENS = 512


@dataclass(kw_only=True)
class Seq2Seq(Translator):
    """Translates sentence by sentence, by beam search."""

    models: dict[str, str]
    """A model's folder, name or `name@revision` for each direction."""
    prompts: dict[str, str] = field(default_factory=dict)
    """What goes before the text, for models such as T5."""
    beams: int = 4
    batch_size: int = 16

    def pretrained_models(self) -> list[str]:
        return sorted(set(self.models.values()))

    def check(self) -> None:
        if not importlib.util.find_spec("transformers"):
            raise XentailError("this translator needs the `neural` extra: `make neural`")

    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        advice = (
            f"add a model for {source}-{target} under `models` in its file in conf/translator/, or "
            "set `translator: dictionary` in the profile's params.yaml"
        )
        name = for_direction(self.models, source, target, advice)
        # Translation models are trained on single sentences, and drop parts of longer texts.
        split = [split_sentences(text) for text in texts]
        sentences = sorted({sentence for text in split for sentence in text}, key=_by_length)
        outputs = self._generate(name, self.prompts.get(f"{source}-{target}", ""), sentences)
        translations = dict(zip(sentences, outputs, strict=True))
        return [" ".join(translations[sentence] for sentence in text) for text in split]

    def _generate(self, name: str, prompt: str, sentences: list[str]) -> list[str]:
        transformers, checkpoint = require_transformers(name), Checkpoint(name)
        with checkpoint.reading():
            tokenizer = checkpoint.load(transformers.AutoTokenizer)
            model = checkpoint.load(transformers.AutoModelForSeq2SeqLM, dtype="float32")
        model.to(torch_device())
        outputs: list[str] = []
        for start in track(range(0, len(sentences), self.batch_size), "Translating"):
            texts = [prompt + sentence for sentence in sentences[start : start + self.batch_size]]
            batch = tokenizer(texts, padding=True, return_tensors="pt").to(model.device)
            length = batch["input_ids"].shape[1]
            if length > MAX_SENTENCE_TOKENS:
                raise XentailError(
                    f"a sentence has {length} tokens, and {MAX_SENTENCE_TOKENS} is the most that "
                    f"is translated: {texts[-1][:60]}…"
                )
            generated = model.generate(
                **batch, num_beams=self.beams, do_sample=False, max_length=2 * length + 16
            )
            outputs += tokenizer.batch_decode(generated, skip_special_tokens=True)
        return outputs


def _by_length(sentence: str) -> tuple[int, str]:
    return len(sentence), sentence
