# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: tr
negations: [değil, değildir, yok, yoktur, asla, hiçbir, hayır, olmadan]
denials:
  - '\b\w{2,}m(?:[ae]z|[ıiuü]yor|[ae]d[ıi]|[ae]y[ae]c[ae][kğ]|[ae]y[ıi]n|[ae]m[ıi]ş|[ae]m[ae]l[ıi]|[ae]y[ae]n)\w*'
