"""The stages that turn parallel text into word links and phrase tables."""
