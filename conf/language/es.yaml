code: es
spacy_model: es_core_news_md
stemmer: spanish
relations:
  subject: [nsubj, csubj]
  object: [obj, iobj, ccomp, xcomp]
  adjunct: [amod, advmod, nummod, appos, compound, nmod, obl, acl, advcl]
  determiner: [det]
  case: [case]
  name: [flat]
  auxiliary: [aux]
  passive_marker: ["expl:pass"]
entities:
  PERSON: [PER]
  LOCATION: [LOC]
  ORGANIZATION: [ORG]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
  diciembre]
weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
date_joiners: [de, del, ","]
number_words: [cero, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece,
  catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintiún,
  veintidós, veintitrés, veinticuatro, veinticinco, veintiséis, veintisiete, veintiocho,
  veintinueve, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien, cientos,
  doscientos, doscientas, trescientos, trescientas, cuatrocientos, cuatrocientas, quinientos,
  quinientas, seiscientos, seiscientas, setecientos, setecientas, ochocientos, ochocientas,
  novecientos, novecientas, mil, miles, millón, millones, billón, billones]
negations: ["no", ni, nunca, jamás, tampoco, nadie, nada, ningún, ninguno, ninguna, sin]
agent_markers: [por]
object_markers: [a, al]
contractions: [al, del]
copulas: [ser, estar]
abbreviations: [Excma, Excmo, Ilma, Ilmo, Avda, Av, Pza, Dña, Sta, Sto, Srta, Sres, Lic, Ing, s, ej,
  pág, págs, núm, aprox]
numerals:
  scales: {docena: 12, docenas: 12, millardo: 1000000000, millardos: 1000000000,
    miles de millones: 1000000000}
  loose: {un: 1, uno: 1, una: 1, medio: 0.5, media: 0.5, mitad: 0.5, ciento: 100, década: 10,
    decena: 10, siglo: 100, centenar: 100, mediodía: 12, medianoche: 0, ambos: 2, ambas: 2,
    doble: 2, par: 2, triple: 3, trío: 3, tercio: 3, tercios: 3, cuartos: 4, primer: 1, primero: 1,
    primera: 1, segundo: 2, segunda: 2, tercer: 3, tercero: 3, tercera: 3, cuarto: 4, cuarta: 4,
    quinto: 5, quinta: 5, sexto: 6, sexta: 6, séptimo: 7, séptima: 7, octavo: 8, octava: 8,
    noveno: 9, novena: 9, décimo: 10, décima: 10, undécimo: 11, undécima: 11, duodécimo: 12,
    duodécima: 12}
  conjunction: "y"
  months: {sep: 9, setiembre: 9}
  days: {cero: 0, un: 1, uno: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7,
    ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12, trece: 13, catorce: 14, quince: 15,
    dieciséis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19, veinte: 20, veintiún: 21,
    veintiuno: 21, veintiuna: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24, veinticinco: 25,
    veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, primero: 1, treinta: 30,
    treinta y uno: 31}
  hours: [horas]
  units: {mph: length-mile}
  degrees: [grados Fahrenheit]
conjunctions: ["y", e, pero, mientras]
qualifiers:
  negative: 'menos #|#_ (bajo cero|negativos)'
  falling: 'ca[ií]d\w+|cay\w+|cae\w*|baj\w+|p[eé]rdi\w+|pierd\w+|d[eé](ficit|uda|scen|scuent|scubiert)\w*|disminu\w+|redu\w+|menos|sótano'
  above: '(más de|(superior(es)?|mayor(es)?) (a|de|que)|por encima de)( l[oa]s| el)? #'
  at_least: '(al menos|por lo menos|como mínimo|no menos de) #|#_ o más'
  below: '(menos de|(inferior(es)?|menor(es)?) (a|de|que)|por debajo de)( l[oa]s| el)? #'
  at_most: '(como (máximo|mucho)|a lo sumo|no más de) #|#_ o menos'
  about: '(un[oa]s|alrededor de|cerca de|aproximadamente) #'
  between: 'entre #_ y #'
  every: 'cada|tod[oa]s|amb[oa]s'
false_denials:
  - '\bno (?:s[oó]lo|solamente|únicamente|obstante|cabe duda)\b'
  - '\bsin (?:embargo|duda|más|olvidar)\b'
  - '\bnada (?:más|menos)\b'
  - '\bo no\b'
implied_denials:
  - '\b(?:falt|carec|rechaz|nieg|neg(?!oci)[aáoó]|evit|impid|imped|ausen|fracas|prohib)\w*'
  - '\b(?:des(?!d|p|[ck]ri|ar|t|ign)|i(?:mpos|leg|rre|ncap|nsuf|nút|nact))\w{3,}|\bdej\w+ de\b'
  - '\b(?:apenas|poc[oa]s?|s[oó]lo|únic\w+|salvo|menos|hasta|aún|todavía|libre|fuera|mal|lejos)\b'
