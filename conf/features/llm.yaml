# A prompted model, at any OpenAI-compatible address, such as http://127.0.0.1:8000/v1.
# The pairs are sent there, with the key in the environment variable that `key_variable` names.
_target_: xentail.features.llm.PromptedModel
address: null
model: null
key_variable: XENTAIL_LLM_KEY
prompt: |-
  Premise: {t1}
  Hypothesis: {t2}

  If the premise is true, is the hypothesis true (entailment), false (contradiction) or
  undecided (neutral)? Answer with one word: entailment, neutral or contradiction.
# The words of a reply that name each label.
answers:
  entailment: [entailment, entails, entailed]
  neutral: [neutral, not entailment, no entailment, non entailment]
  contradiction: [contradiction, contradicts]
# Sent with each request. `null` leaves a parameter out.
parameters:
  temperature: 0
  max_tokens: 16
