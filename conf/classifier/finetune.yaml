# An encoder that is fine-tuned on the pairs' texts. It takes no `features`.
_target_: xentail.models.finetuning.FineTuned
model: FacebookAI/xlm-roberta-base
epochs: 3
learning_rate: 2.0e-5
batch_size: 16
