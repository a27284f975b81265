code: pt
spacy_model: pt_core_news_md
stemmer: portuguese
relations:
  subject: [nsubj, csubj]
  passive_subject: ["nsubj:pass"]
  object: [obj, iobj, ccomp, xcomp]
  adjunct: [amod, advmod, nummod, appos, compound, nmod, obl, acl, "acl:relcl", advcl]
  determiner: [det]
  case: [case]
  name: [flat, "flat:name"]
  auxiliary: ["aux:pass"]
  agent: ["obl:agent"]
entities:
  PERSON: [PER]
  LOCATION: [LOC]
  ORGANIZATION: [ORG]
months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
  dezembro]
weekdays: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo]
date_joiners: [de, ","]
number_words: [zero, dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze,
  treze, catorze, quatorze, quinze, vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta,
  noventa, cem, cento, mil, milhares, milhão, milhões, bilhão, bilhões]
negations: [não, nem, nunca, jamais, nada, ninguém, nenhum, nenhuma, sem]
agent_markers: [por, pelo, pela, pelos, pelas]
contractions: [ao, aos, à, às, do, da, dos, das, "no", na, nos, nas, pelo, pela, pelos, pelas]
copulas: [ser, estar]
abbreviations: [Exma, Exmo, Av, Sra, Dra, pág]
numerals:
  scales: {dúzia: 12, dúzias: 12, bilião: 1000000000000, biliões: 1000000000000}
  loose: {ambos: 2, ambas: 2, dobro: 2, metade: 0.5, meio: 0.5, meia: 0.5, cento: 100, década: 10}
  conjunction: "e"
  hours: [horas]
conjunctions: [e, mas, enquanto]
qualifiers:
  negative: 'menos #|#_ (abaixo de zero|negativos)'
  falling: 'ca[ií]\w*|queda|baix\w+|perd\w+|diminu\w+|redu\w+|recu\w+|déficit|défice|dívida|prejuízo|menos|abaixo'
  above: '(mais de|acima de|superior(es)? a) #'
  at_least: '(pelo menos|ao menos|no mínimo|não menos de) #|#_ ou mais'
  below: '(menos de|abaixo de|inferior(es)? a) #'
  at_most: '(no máximo|não mais de) #|#_ ou menos'
  about: '(cerca de|aproximadamente|em torno de) #'
  between: 'entre #_ e #'
  every: 'cada|tod[oa]s|amb[oa]s'
false_denials:
  - '\bnão (?:só|apenas|somente|obstante)\b'
  - '\bsem dúvida\b'
  - '\bou não\b'
