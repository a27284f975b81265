code: it
spacy_model: it_core_news_md
stemmer: italian
relations:
  subject: [nsubj, csubj]
  passive_subject: ["nsubj:pass"]
  object: [obj, iobj, ccomp, xcomp]
  adjunct: [amod, advmod, nummod, appos, compound, nmod, obl, acl, "acl:relcl", advcl]
  determiner: [det, "det:predet"]
  case: [case]
  name: [flat, "flat:name"]
  auxiliary: ["aux:pass"]
  agent: ["obl:agent"]
  possessor: ["det:poss"]
  passive_marker: ["expl:pass"]
entities:
  PERSON: [PER]
  LOCATION: [LOC]
  ORGANIZATION: [ORG]
months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre,
  novembre, dicembre]
weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
date_joiners: [del, ","]
number_words: [zero, due, tre, quattro, cinque, sette, otto, nove, dieci, undici, dodici, tredici,
  quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti, trenta, quaranta,
  cinquanta, sessanta, settanta, ottanta, novanta, cento, mille, mila, migliaia, milione, milioni,
  miliardo, miliardi]
negations: [non, "no", né, mai, niente, nulla, nessun, nessuno, nessuna, neanche, nemmeno, senza]
agent_markers: [da, dal, dalla, dallo, dai, dagli, dalle]
contractions: [al, allo, alla, ai, agli, alle, del, dello, della, dei, degli, delle, dal, dallo,
  dalla, dai, dagli, dalle, nel, nello, nella, nei, negli, nelle, sul, sullo, sulla, sui, sugli,
  sulle]
copulas: [essere, venire]
abbreviations: [Sig, Dott, Avv, "On", art, cpv]
numerals:
  scales: {dozzina: 12, dozzine: 12}
  loose: {sei: 6, venti: 20, cento: 100, entrambi: 2, entrambe: 2, doppio: 2, metà: 0.5, mezzo: 0.5,
    decennio: 10}
conjunctions: [e, ed, ma, mentre]
qualifiers:
  negative: 'meno #|#_ sotto ?(lo )?zero'
  falling: 'cal[aoò]\w*|sce[ns]\w+|per[ds][aeio]\w*|diminu\w+|rid[ou]\w+|deficit|debit\w|meno|sotto'
  above: '(più di|oltre|superior[ei] a) #'
  at_least: '(almeno|non meno di) #|#_ o più'
  below: '(meno di|inferior[ei] a|sotto i) #'
  at_most: '(al massimo|non più di) #|#_ o meno'
  about: '(circa|intorno a) #'
  between: '[tf]ra (i )?#_ e (i )?#'
  every: 'ogni|ciascun[oa]?|tutt[ei]|entramb[ei]'
false_denials:
  - '\bnon (?:solo|soltanto|appena)\b'
  - '\bsenza dubbio\b'
  - '\bo no\b'
