# Asks whether a text says anything more, which is CLTE's question.
defaults: [marker]
strict: true
