# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: tr
negations: [değil, değildir, yok, yoktur, asla, hiçbir, hayır, olmadan]
conjunctions: [ve, ama]
qualifiers:
  negative: '(eksi|sıfırın altında) #'
  falling: 'düş\w+|azal\w+|gerile\w+|zarar\w*|kay[bı]\w+|borç|alt\w+'
  above: '#(''[dt][ae]n|_) fazla'
  at_least: 'en az #'
  below: '#(''[dt][ae]n|_) az'
  at_most: 'en (fazla|çok) #'
  about: 'yaklaşık #'
  between: '#_ (ile|ila) #_ aras\w+'
  every: 'her|tüm|bütün'
denials:
  - '\b\w{2,}m(?:[ae]z|[ıiuü]yor|[ae]d[ıi]|[ae]y[ae]c[ae][kğ]|[ae]y[ıi]n|[ae]m[ıi]ş|[ae]m[ae]l[ıi]|[ae]y[ae]n)\w*'
