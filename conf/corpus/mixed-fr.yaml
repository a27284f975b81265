files:
  fr: parallel/mixed-fr.fr
  en: parallel/mixed-fr.en
