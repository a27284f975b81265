code: de
spacy_model: de_core_news_md
stemmer: german
relations:
  subject: [sb]
  object: [oa, da, og, oc]
  adjunct: [nk, mo, mnr, ag, app, ng, rc, pnc, nmc, op, pg]
  preposition: [mo, mnr, op, pg]
  prepositional_object: [nk]
  agent: [sbp]
  predicate: [pd]
entities:
  PERSON: [PER]
  LOCATION: [LOC]
  ORGANIZATION: [ORG]
months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November,
  Dezember]
weekdays: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag]
date_joiners: [","]
number_words: ["null", zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn,
  vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, dreißig, vierzig, fünfzig,
  sechzig, siebzig, achtzig, neunzig, hundert, hunderte, tausend, tausende, million, millionen,
  milliarde, milliarden]
negations: [nicht, nichts, nie, niemals, niemand, kein, keine, keinen, keinem, keiner, keines,
  keinerlei, weder, ohne, nein]
agent_markers: [von, vom, durch]
contractions: [am, im, vom, zum, zur, beim, ins, ans]
copulas: [sein]
abbreviations: [Abs, Art, Mio, Mrd, Nr, bzw, ggf, inkl, vgl]
numerals:
  scales: {dutzend: 12}
  loose: {eine: 1, einen: 1, einem: 1, einer: 1, eines: 1, beide: 2, beiden: 2, zweimal: 2,
    doppelt: 2, dreimal: 3, halb: 0.5, halbe: 0.5, hälfte: 0.5, acht: 8, jahrzehnt: 10}
  months: {jänner: 1}
  ordinal_endings: ["."]
  hours: [Uhr]
conjunctions: [und, aber, während]
qualifiers:
  negative: 'minus #|#_ (unter null|minus)'
  falling: 'fiel\w*|(ge)?f[aä]ll\w*|(ge)?s[aiu]nk\w*|verl[ouie]+[rs]\w*|rückgang|zurück|defizit|schulden|weniger|unter\w*'
  above: '((mehr|größer|höher|länger|älter) als|über) #'
  at_least: '(mindestens|wenigstens|nicht weniger als) #|#_ oder mehr'
  below: '((weniger|kleiner|kürzer|jünger) als|unter) #'
  at_most: '(höchstens|nicht mehr als) #|#_ oder weniger'
  about: '(etwa|rund|ungefähr|circa|ca\.) #'
  between: 'zwischen #_ und #|#_ bis #'
  every: 'jede[mnrs]?|alle|beide'
false_denials:
  - '\bnicht (?:nur|zuletzt)\b'
  - '\boder nicht\b'
