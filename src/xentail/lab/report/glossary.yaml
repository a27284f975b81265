# What reports call the systems and classifiers that xentail ships. A row's `label` takes precedence,
# and anything that isn't listed goes by the name of its file in conf/.
systems:
  fbk:
    name: FBK rebuilt
    about: an SVM on the shares of phrases and dependency relations that match under phrase tables.
    paper: FBK (Mehdad, Negri and de Souza, 2012)
  castillo:
    name: Castillo rebuilt
    about: a classifier on edit distance, stem overlap, WordNet similarity and the longest common substring.
    paper: Castillo (2010)
  castillo-min:
    name: Castillo rebuilt with min
    about: the same, with the lexical feature divided by the shorter text's length, not the longer's.
    paper: Castillo (2010)
  castillo-by-h:
    name: Castillo, by hypothesis length
    about: Castillo's features, with two of them divided by the length of the hypothesis.
  coverage:
    name: word coverage
    about: logistic regression on the words that each text leaves unmatched, with no neural entailment model.
  nli:
    name: pretrained NLI
    about: a multilingual natural language inference model, with no further training.
  combined:
    name: coverage + NLI
    about: logistic regression on word coverage, word vectors and two pretrained NLI models.
  marker:
    name: word marker
    about: xentail's default judge, which marks the words that one text adds to the other or contradicts.
  marker-strict:
    name: strict word marker
    about: the word marker, asked whether a text says anything more than the other.
  length:
    name: length only
    about: a baseline that sees only the lengths of the two texts.
  hypothesis:
    name: hypothesis only
    about: a baseline that sees only the words of the second text.
  majority:
    name: majority label
    about: a baseline that always gives the commonest training label.

classifiers:
  adaboost: AdaBoost
  balanced-logistic: balanced logistic
  fbk-run-1: SVM, run 1
  fbk-run-2: SVM, run 2
  fbk-run-3: SVM, run 3
  fbk-run-4: SVM, run 4
  mlp: MLP
  svm: SVM
  tree: decision tree
