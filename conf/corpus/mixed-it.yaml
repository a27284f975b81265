files:
  it: parallel/mixed-it.it
  en: parallel/mixed-it.en
