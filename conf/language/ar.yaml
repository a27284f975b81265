# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ar
negations: [لا, لم, لن, ليس, ليست, ولا, ولم, ولن, وليس, فلا, فلن, ألا, بلا, غير, دون, بدون, عدم]
numerals:
  scales: {ملايين: 1000000, مليارات: 1000000000}
conjunctions: [ولكن, لكن, بينما]
qualifiers:
  negative: '(سالب|ناقص) #|#_ تحت الصفر'
  falling: '\w?(انخف|تراجع|خسار|عجز|هبط)\w*|تحت'
  above: 'أكثر من #'
  at_least: 'ما لا يقل عن #|#_ على الأقل'
  below: 'أقل من #'
  at_most: 'ما لا يزيد (عن|على) #|#_ على الأكثر'
  about: '(حوالي|نحو) #'
  between: 'بين #_ و ?#'
  every: 'كل|جميع'
