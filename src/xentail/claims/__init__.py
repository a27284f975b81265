"""The marker's verdict on each sentence of a hypothesis, against its evidence in the premise."""
