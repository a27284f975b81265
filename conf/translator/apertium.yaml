_target_: xentail.translation.apertium.Apertium
title: Apertium, whose Spanish is rough; the paper used Microsoft Translator
modes:
  en-es: eng-spa
  es-en: spa-eng
  # Apertium joins these languages to English only through Spanish. It has no such way for German.
  en-fr: [eng-spa, es-fr]
  fr-en: [fr-es, spa-eng]
  en-it: [eng-spa, spa-ita]
  it-en: [ita-spa, spa-eng]
  en-pt: [eng-spa, es-pt]
  pt-en: [pt-es, spa-eng]
