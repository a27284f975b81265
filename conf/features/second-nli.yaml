# Trained on more kinds of inference data. Alone it is better on RTE and worse on CLTE.
defaults: [nli]
model: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7
prefix: second_
