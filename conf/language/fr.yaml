code: fr
spacy_model: fr_core_news_md
stemmer: french
relations:
  subject: [nsubj, csubj]
  passive_subject: ["nsubj:pass"]
  object: [obj, iobj, "obl:arg", ccomp, xcomp]
  adjunct: [amod, advmod, nummod, appos, nmod, "obl:mod", acl, "acl:relcl", advcl]
  determiner: [det]
  case: [case]
  name: [flat, "flat:name"]
  auxiliary: ["aux:pass"]
  agent: ["obl:agent"]
  passive_marker: ["expl:pass"]
entities:
  PERSON: [PER]
  LOCATION: [LOC]
  ORGANIZATION: [ORG]
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
  décembre]
weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
date_joiners: [","]
number_words: [zéro, deux, trois, quatre, cinq, six, sept, huit, dix, onze, douze, treize, quatorze,
  quinze, seize, vingt, trente, quarante, cinquante, soixante, cent, cents, mille, milliers,
  million, millions, milliard, milliards]
negations: [pas, jamais, rien, aucun, aucune, ni, sans, non, nul]
agent_markers: [par]
contractions: [au, aux, du, des]
copulas: [être]
abbreviations: [M, Mme, Mmes, MM, Mlle, Pr, art, av, env]
numerals:
  scales: {douzaine: 12, douzaines: 12}
  loose: {neuf: 9, cents: 100, moitié: 0.5, demi: 0.5, double: 2, dizaine: 10, quinzaine: 15,
    centaine: 100, décennie: 10}
  ordinal_endings: [er]
  hours: [heures, h]
conjunctions: [et, mais, tandis]
qualifiers:
  negative: 'moins #|#_ (sous|(en|au)[ -]dessous de) zéro'
  falling: 'baiss\w+|chut\w+|recul\w*|per[dt]\w*|d[ié](minu|ficit|couvert)\w*|dettes?|rédu\w+|moins|sous'
  above: '(plus de|supérieure?s? à|au-dessus de) #'
  at_least: '(au moins|au minimum|pas moins de) #|#_ ou plus'
  below: '(moins de|inférieure?s? à|(en|au)[ -]dessous de) #'
  at_most: '(au plus|au maximum|pas plus de) #|#_ ou moins'
  about: '(environ|quelque|à peu près) #'
  between: 'entre #_ et #'
  every: 'chaque|chacune?|tous|toutes'
denials:
  - '\bn(?:e\b|'')'
false_denials:
  - '\b(?:non|pas) seulement\b'
  - '\bsans doute\b'
  - '\bou (?:non|pas)\b'
  - '\bn''importe\b'
  - '\bn(?:e |'')(?:\w+ ){1,3}qu[e'']'
