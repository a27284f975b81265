files:
  de: parallel/mixed-de.de
  en: parallel/mixed-de.en
