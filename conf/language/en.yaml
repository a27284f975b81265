code: en
spacy_model: en_core_web_md
stemmer: english
relations:
  subject: [nsubj, csubj]
  passive_subject: [nsubjpass, csubjpass]
  object: [dobj, dative, ccomp, xcomp, oprd]
  adjunct: [amod, advmod, nummod, appos, compound, nmod, npadvmod, neg, acl, relcl, advcl]
  determiner: [det, predet]
  possessor: [poss]
  preposition: [prep, dative]
  prepositional_object: [pobj, pcomp]
  agent: [agent]
  predicate: [attr, acomp]
entities:
  PERSON: [PERSON]
  LOCATION: [GPE, LOC, FAC]
  ORGANIZATION: [ORG]
# A word given with a capital counts only when it has one: `May`, but not `may`.
months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
date_joiners: [of, ","]
number_words: [zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
  seventy, eighty, ninety, hundred, hundreds, thousand, thousands, million, millions, billion,
  billions, trillion, trillions]
negations: ["no", not, "n't", never, neither, nor, nobody, nothing, none, cannot, without]
agent_markers: [by]
copulas: [be]
clitics: [s, t, re, ve, ll, d, m]
abbreviations: [Hon, Det, Supt, Rev, Lt, Col, Sgt, Capt, Sens, Approx, approx]
numerals:
  scales: {dozen: 12, hundred: 100}
  loose: {one: 1, half: 0.5, quarter: 4, quarters: 4, thirds: 3, fortnight: 15, decade: 10,
    century: 100, noon: 12, midnight: 0, once: 1, single: 1, twice: 2, both: 2, double: 2,
    couple: 2, pair: 2, triple: 3, trio: 3, twenties: 20, thirties: 30, forties: 40, fifties: 50,
    sixties: 60, seventies: 70, eighties: 80, nineties: 90, second: 2}
  conjunction: "and"
  months: {sept: 9}
  loose_months: [May]
  days: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8,
    ninth: 9, tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15,
    sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19, twenty-first: 21,
    twenty-second: 22, twenty-third: 23, twenty-fourth: 24, twenty-fifth: 25, twenty-sixth: 26,
    twenty-seventh: 27, twenty-eighth: 28, twenty-ninth: 29, twentieth: 20, thirtieth: 30,
    thirty-first: 31}
  day_articles: [the]
  ordinal_endings: [st, nd, rd, th]
  units: {mi: length-mile, mph: length-mile, ft: length-foot, lb: mass-pound, lbs: mass-pound}
  square: [square]
  degrees: [degrees]
conjunctions: [and, but, while, whereas]
qualifiers:
  negative: '(minus|negative) #|#_ below (zero|freezing)'
  falling: 'fell|fall\w*|drop\w*|los[ste]\w*|down|de(creas|clin|ficit|bt)\w*|shr[aiu]nk\w*|reduc\w+|cut|lower|less|below|overdra\w+|owe[sd]?|basement'
  above: '((more|greater|higher|longer|older|larger) than|over|above|in excess of) #'
  at_least: '(at least|not? (less|fewer) than) #|#_ or more'
  below: '((less|fewer|lower|shorter|younger|smaller) than|under|below) #'
  at_most: '(at most|not? more than) #|#_ or (less|fewer)'
  about: '(about|around|roughly|approximately) #'
  between: 'between #_ and #|(?<!from )(?<!from .)#_ to #'
  every: 'every|each|all|both'
denials:
  - '\b\w+n''t\b'
false_denials:
  - '(?:not|n''t) (?:only|just|least|to mention)\b'
  - '\bno (?:matter|doubt)\b'
  - '\bno\. ?\d'
  - '\bor not\b'
implied_denials:
  - '\b(?:fail|lack|refus|den[yi]|avoid|prevent|stop|reject|miss|ignor|absen|declin|wrong)\w*'
  - '\b(?:un(?!der|i(?![mn]))|non-?|dis(?!c[uo]|t|p)|i(?:mposs|lleg|rre|ncap|nsuf|nval))\w{3,}'
  - '\b(?:\w{3,}less|hardly|barely|little|few|only|unless|until|yet|free|instead|rather|optional)\b'
