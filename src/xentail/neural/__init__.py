"""Pretrained models. Ours run on ONNX Runtime, and other architectures need the `neural` extra."""
