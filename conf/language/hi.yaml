# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: hi
negations: [नहीं, न, ना, मत, बिना]
abbreviations: [डॉ, प्रो]
numerals:
  scales: {हजार: 1000, मिलियन: 1000000, बिलियन: 1000000000, ट्रिलियन: 1000000000000}
  months: {फरवरी: 2, अक्तूबर: 10, अक्टूबर: 10, सितम्बर: 9, सितंबर: 9, नवम्बर: 11, नवंबर: 11,
    दिसम्बर: 12, दिसंबर: 12}
conjunctions: [और, लेकिन, जबकि]
qualifiers:
  negative: '(माइनस|ऋण) #|शून्य से #_ नीचे'
  falling: 'गिर\w*|घट\w*|घाटा|नुकसान|कमी?|नीचे'
  above: '#_ से (अधिक|ज़्यादा|ज्यादा)'
  at_least: 'कम से कम #'
  below: '#_ से कम'
  at_most: 'अधिक से अधिक #'
  about: '(लगभग|करीब) #'
  between: '#_ (और|से) #_ के बीच'
  every: 'हर|प्रत्येक|सभी'
false_denials:
  - 'न (?:केवल|सिर्फ)'
