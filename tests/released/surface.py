"""Describes the commands and names that a release offers. `release-1.json` is that of ca368d7.

python tests/released/surface.py > tests/released/release-N.json
"""

import dataclasses
import importlib
import inspect
import json

NAMES = {
    "xentail": "Columns Comparison Conflict Difference Explanation Judge Judgement Label "
    "LanguageWarning Link Pair Span Unjudged XentailError load read_pairs write_pairs",
    "xentail.alignment.aligner": "Aligner",
    "xentail.cluster": "Executor executor resumable",
    "xentail.experiments.comparison": "ScoredTable",
    "xentail.experiments.markup": "markdown",
    "xentail.experiments.results": "Table",
    "xentail.experiments.sheets": "results_sheet",
    "xentail.features.base": "FeatureSet both_directions",
    "xentail.features.baselines": "HypothesisWords Length",
    "xentail.features.castillo": "CastilloFeatures",
    "xentail.features.context": "Context",
    "xentail.features.coverage": "Coverage",
    "xentail.features.embedded": "EmbeddedCoverage",
    "xentail.features.fbk": "PhraseMatching RelationMatching SemanticPhraseMatching",
    "xentail.features.nli": "NliScores",
    "xentail.judging.judge": "Judge LanguageWarning load",
    "xentail.models.classifiers": "Classifier",
    "xentail.models.estimators": "Threshold WekaPerceptron",
    "xentail.phrases.table": "PhraseTable",
    "xentail.stages.cells": "table_file",
    "xentail.stages.records": "log_everything",
    "xentail.text.analyser": "tokenize",
    "xentail.tracking.pyfunc": "_load_pyfunc",
    "xentail.tracking.reading": "stored_tables",
    "xentail.tracking.store": "open_store",
    "xentail.translation.apertium": "Apertium",
    "xentail.translation.seq2seq": "Seq2Seq",
    "xentail.translation.word_by_word": "WordByWord",
    "xentail.workspace.dataset_store": "load_pairs",
    "xentail.workspace.features": "load_features",
    "xentail.workspace.layout": "Workspace",
}


def parameters(function):
    """Each parameter's name, with `*` before it if it is keyword-only and `=` after if optional."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        "*" * (parameter.kind is parameter.KEYWORD_ONLY)
        + parameter.name
        + "=" * (parameter.default is not parameter.empty)
        for parameter in found
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]


def describe(thing):
    members = {}
    for owner in thing.__mro__[::-1] if inspect.isclass(thing) else ():
        if owner.__module__.startswith("xentail"):
            names = [*vars(owner), *vars(owner).get("__annotations__", ())]
            for name in (name for name in names if not name.startswith(("_", "model_"))):
                member = getattr(thing, name, None)
                members[name] = parameters(member) if inspect.isroutine(member) else []
    if dataclasses.is_dataclass(thing):
        members |= {field.name: [] for field in dataclasses.fields(thing)}
    return {"parameters": parameters(thing), "members": members}


def commands():
    import typer.main

    from xentail.cli import app

    return {
        name: sorted(
            flag
            for parameter in command.params
            for flag in (*parameter.opts, *parameter.secondary_opts)
            if flag.startswith("-")
        )
        for name, command in typer.main.get_command(app).commands.items()
    }


if __name__ == "__main__":
    names = {
        f"{module}:{name}": describe(getattr(importlib.import_module(module), name))
        for module, names in NAMES.items()
        for name in names.split()
    }
    lines = [f"    {json.dumps(name)}: {json.dumps(facts)}" for name, facts in names.items()]
    flags = [f"    {json.dumps(name)}: {json.dumps(own)}" for name, own in commands().items()]
    print('{\n  "names": {', ",\n".join(lines), '  },\n  "commands": {', sep="\n")
    print(",\n".join(flags), "  }\n}", sep="\n")
