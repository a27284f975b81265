# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ar
negations: [لا, لم, لن, ليس, ليست, ولا, ولم, ولن, وليس, فلا, فلن, ألا, بلا, غير, دون, بدون, عدم]
numerals:
  scales: {ملايين: 1000000, مليارات: 1000000000}
