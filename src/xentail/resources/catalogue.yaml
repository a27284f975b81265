# A file is its `urls` joined in order, or the `members` of an `archive` joined in the order of
# their names. `sha256` and `size` describe the result.
clte2012-subset:
  credit: Negri, Bentivogli, Mehdad, Giampiccolo and Marchetti 2011; subset by Enríquez, Cruz, Ortega and Troyano 2017
  terms: CC BY-NC-SA 4.0
  files:
    clte2012-subset/test.classes.txt:
      sha256: 481cf79ea78e301fe2d60c792ef14c98eed46321e25242f108ec45dd039964fd
      size: 783
      urls:
      - https://raw.githubusercontent.com/ITALIC-US/Crosslingual-Semantic-Similarity-Datasets/86112b0a32514812650f5185d0193f3d63d1a7e4/SE-12-TE/CLTE2012_test_gs.txt
    clte2012-subset/test.pairs.tsv:
      sha256: c4633ee4b867a7893718f473f94308b000edd0deabd50af3d2a149179be2d05d
      size: 202764
      urls:
      - https://raw.githubusercontent.com/ITALIC-US/Crosslingual-Semantic-Similarity-Datasets/86112b0a32514812650f5185d0193f3d63d1a7e4/SE-12-TE/CLTE2012_test_es-en_4c.txt
    clte2012-subset/train.classes.txt:
      sha256: 1382ada2f35b8591161d33ece21f459edb438b77a90d6d3bf14b4d6a514c5b0f
      size: 819
      urls:
      - https://raw.githubusercontent.com/ITALIC-US/Crosslingual-Semantic-Similarity-Datasets/86112b0a32514812650f5185d0193f3d63d1a7e4/SE-12-TE/CLTE2012_train_gs.txt
    clte2012-subset/train.pairs.tsv:
      sha256: ec73996df49fb5832d817de764be37ec3302a3e99489caf48d08e1d7f00d8f43
      size: 212549
      urls:
      - https://raw.githubusercontent.com/ITALIC-US/Crosslingual-Semantic-Similarity-Datasets/86112b0a32514812650f5185d0193f3d63d1a7e4/SE-12-TE/CLTE2012_train_es-en_4c.txt
rte:
  credit: The organisers of the PASCAL and NIST TAC challenges
  terms: None stated; NIST's terms may apply to RTE-4 and RTE-5
  files:
    rte/rte3_dev.xml:
      sha256: 0ebb19119a9347a3a323f6625ed2f65da84b731e6ef3479810dc8d669050d5c8
      size: 283058
      urls:
      - https://raw.githubusercontent.com/tianran/tifmo/ae3d405a4f45dd1dcf1ecd865e7f884770938534/input/RTE3_dev.xml
    rte/rte3_test.xml:
      sha256: 32bd2d2b0f275e7ce7046020762c6bb5d42132ad1736d2e3bbb4b9418ff86518
      size: 256453
      urls:
      - https://raw.githubusercontent.com/tianran/tifmo/ae3d405a4f45dd1dcf1ecd865e7f884770938534/input/RTE3_test.xml
    rte/rte4_test.xml:
      sha256: 8879a17110bf0b59a275fa347796255aaca1617b9e0e0dea2e84d328ff36ef72
      size: 369471
      urls:
      - https://raw.githubusercontent.com/tianran/tifmo/ae3d405a4f45dd1dcf1ecd865e7f884770938534/input/RTE4_test.xml
    rte/rte5_dev.xml:
      sha256: 4f96fbc4a1a21abbd2c4b6af74d82c34e1a892e269529f78895fae11531a0461
      size: 434607
      urls:
      - https://raw.githubusercontent.com/tianran/tifmo/ae3d405a4f45dd1dcf1ecd865e7f884770938534/input/RTE5_dev.xml
    rte/rte5_test.xml:
      sha256: d50bde43c4caab6edef084be01fbf25e88b7fb9a18154e5e6a6196c2e3ff9c9b
      size: 429131
      urls:
      - https://raw.githubusercontent.com/tianran/tifmo/ae3d405a4f45dd1dcf1ecd865e7f884770938534/input/RTE5_test.xml
inferes:
  credit: Kovatchev and Taulé 2022
  terms: CC BY 4.0
  files:
    inferes/test.csv:
      sha256: dc5d775317f72b7c487469443898dcc185b707c63919c95eb7da75c424fa4d93
      size: 474987
      urls:
      - https://raw.githubusercontent.com/venelink/inferes/b7bc3a72cb9a2ec1d7a69d088d09df7ab036de32/data/inferes_test.csv
    inferes/train.csv:
      sha256: 5d7a8633b25dfad009eed24c704279b85757d9215acf1b5285ea92271237bdb1
      size: 1902193
      urls:
      - https://raw.githubusercontent.com/venelink/inferes/b7bc3a72cb9a2ec1d7a69d088d09df7ab036de32/data/inferes_train.csv
xnli:
  credit: Conneau et al. 2018; repackaged by Sanchez-Bayona and Agerri
  terms: CC BY-NC 4.0
  files:
    xnli/test_met.tsv:
      sha256: ef85018c56af056f3460c1e0818f5d59feaaecbde193eb0c0f7d254c1ca09617
      size: 295704
      urls:
      - https://raw.githubusercontent.com/elisanchez-beep/meta4xnli/d83d923d6ccb99362a94fed1495ee9dd2b8b4c2b/data/meta4xnli/interpretation/source_datasets/xnli_test_met.tsv
    xnli/test_no_met.tsv:
      sha256: 692f973cd2a1e217162696fe49c2eb76098f3bb0ce3ef42172be8dac73bdb53f
      size: 1648931
      urls:
      - https://raw.githubusercontent.com/elisanchez-beep/meta4xnli/d83d923d6ccb99362a94fed1495ee9dd2b8b4c2b/data/meta4xnli/interpretation/source_datasets/xnli_test_no_met.tsv
    xnli/test_nonrelevant.tsv:
      sha256: 2368a90c8cff3ff6bb0a1382bfd43c50935122a5bc8be3624231c50d98bfe067
      size: 379387
      urls:
      - https://raw.githubusercontent.com/elisanchez-beep/meta4xnli/d83d923d6ccb99362a94fed1495ee9dd2b8b4c2b/data/meta4xnli/interpretation/source_datasets/xnli_test_nonrelevant.tsv
x-parade:
  credit: Rodriguez, Erk and Durrett 2024
  terms: None stated
  files:
    x-parade/en-es.dev.json:
      sha256: 02802d3d35bd182ab50bde54bdaf7138c3624ed8fdb736a10a67129a3d9b05e6
      size: 769896
      urls:
      - https://raw.githubusercontent.com/juand-r/x-parade/8cdf066a6f88b2236f068d1d80e8eeedeb4c486c/complete_data_es/en-es-adj-dev.json
    x-parade/es-en.dev.json:
      sha256: 70949c24126619de03f23775f6703ba619f8bbdd4bf1cc20f1307702b8e6ed2f
      size: 791276
      urls:
      - https://raw.githubusercontent.com/juand-r/x-parade/8cdf066a6f88b2236f068d1d80e8eeedeb4c486c/complete_data_es/es-en-adj-dev.json
news-commentary:
  credit: WMT, OPUS and Project Syndicate; copy by Rios and Tuggener 2017
  terms: None stated
  files:
    parallel/news-commentary.en:
      sha256: 11758138f0f91dab5f4b727f0f11944bcf32deb255a5466f8338992a7f11d0d2
      size: 39487386
      archive: https://github.com/a-rios/CorefMT/archive/343234f686a7e03502c4460e2a3ccb9c78768d9d.tar.gz
      members: CorefMT-343234f686a7e03502c4460e2a3ccb9c78768d9d/es-en/*.es-en.en
    parallel/news-commentary.es:
      sha256: 561d419744fbee93383ac08d8fc6604fb99d34458d355c0096dd27a9bcf2f2dc
      size: 46884407
      archive: https://github.com/a-rios/CorefMT/archive/343234f686a7e03502c4460e2a3ccb9c78768d9d.tar.gz
      members: CorefMT-343234f686a7e03502c4460e2a3ccb9c78768d9d/es-en/*.es-en.es
europarl:
  credit: Koehn 2005
  terms: No known restrictions
  files:
    parallel/europarl.en:
      sha256: 2883036a3b8e69ce6da2d7df39ab072b458ab2f54da209107d2efed801b4b0c9
      size: 1981475
      urls:
      - https://raw.githubusercontent.com/devonzuegel/fiesta/6958ae346317612fe0a9d37b71fd0806f8d516ef/es-en/train/europarl-v7.es-en.en
    parallel/europarl.es:
      sha256: cde2f961ec8fea654d7039a7bdc849631051b945e243abccc1054335cbd85f53
      size: 2152928
      urls:
      - https://raw.githubusercontent.com/devonzuegel/fiesta/6958ae346317612fe0a9d37b71fd0806f8d516ef/es-en/train/europarl-v7.es-en.es
un:
  credit: United Nations; Ziemski, Junczys-Dowmunt and Pouliquen 2016
  terms: None stated
  files:
    parallel/un.en:
      sha256: 3263ea6f154b6b512c5b3df1befe9ddf0e612d51af6c7449a4ce2909887d73be
      size: 701071
      urls:
      - https://raw.githubusercontent.com/scollins83/language_translator/96c1bd15f97b895919a7a6203074ce856c2aaa47/data/UNv1.0.devset.en
    parallel/un.es:
      sha256: 56ef9f48fe73b740b4db6745281bc0d4335ccb5582c3c32a83d7b98b9350374a
      size: 813151
      urls:
      - https://raw.githubusercontent.com/scollins83/language_translator/96c1bd15f97b895919a7a6203074ce856c2aaa47/data/UNv1.0.devset.es
newstest:
  credit: The organisers of WMT
  terms: None stated
  files:
    parallel/newstest.en:
      sha256: 5d3cd7e52e4a208b56721935108d0588561a047d3028aa5039581593ccc6cae3
      size: 2111592
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/news-test2008.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newssyscomb2009.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2009.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2010.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2011.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2012.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2013.eng
    parallel/newstest.es:
      sha256: 0dc2834e2326ddccdec5bd77c5378b0679a1a0ad94329f1a7983f2e0bec4344b
      size: 2335601
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/news-test2008.spa
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newssyscomb2009.spa
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2009.spa
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2010.spa
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2011.spa
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2012.spa
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/spa-eng/newstest2013.spa
ntrex:
  credit: Federmann, Kocmi and Xin 2022
  terms: CC BY-SA 4.0
  files:
    parallel/ntrex.en:
      sha256: 389e8f5796c66db4f646dfad33e1ec622d74767af5ef112b42a1f2cd814df3cc
      size: 251739
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-src.eng.txt
    parallel/ntrex.es:
      sha256: 0ad8129e5ce0bea86ba7e0ea0db0504d6626b8a4d2a7cf4c44b7791c70e99b84
      size: 299333
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.spa.txt
tatoeba:
  credit: Tatoeba's contributors
  terms: CC BY 2.0
  files:
    parallel/tatoeba.en:
      sha256: 74da6b3ced819694959c14aadda79876abcd8d0aa6163a79fa4381bfb473c23e
      size: 622066
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-spa/tatoeba-test-v2021-08-07.eng
    parallel/tatoeba.es:
      sha256: 204c4d49224aa8bb974927daee66368c1b00068e3b6815fdba41d1265699cd93
      size: 666192
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-spa/tatoeba-test-v2021-08-07.spa
xl-wa:
  credit: Martelli et al. 2023
  terms: CC BY-NC-SA 4.0
  files:
    gold-links/xl-wa.dev.tsv:
      sha256: 3002d91e64d9e51e757316270c57bfcb5466f0a168988f6b500232e24c94529f
      size: 31696
      urls:
      - https://raw.githubusercontent.com/SapienzaNLP/XL-WA/f5c9ea26daa4e53e5f3fa133a45e1bede1db816d/data/es/dev.tsv
    gold-links/xl-wa.test.tsv:
      sha256: ed58830737e510299abc69df81fc922c4ae321a327f9eacd166f63bf995dba5e
      size: 75172
      urls:
      - https://raw.githubusercontent.com/SapienzaNLP/XL-WA/f5c9ea26daa4e53e5f3fa133a45e1bede1db816d/data/es/test.tsv
spanish-wordnet:
  credit: Multilingual Central Repository, through the Open Multilingual Wordnet 1.4
  terms: CC BY 3.0
  files:
    wordnet/wn-data-spa.tab:
      sha256: 3480bad9a575e02e70bdab3183c0365658061555985451465b19feb4138ddb1d
      size: 1632858
      archive: https://raw.githubusercontent.com/nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28/packages/corpora/omw-1.4.zip
      members: omw-1.4/mcr/wn-data-spa.tab
rte-de:
  credit: The organisers of RTE-3; the Excitement Open Platform's copy of the German translation
  terms: None stated
  files:
    rte/rte3_dev.de.xml:
      sha256: ceb3515d825339c749b46d34bd9b116e253f6dd683d0691cc5ff86cddf91da8c
      size: 312282
      urls:
      - https://raw.githubusercontent.com/hltfbk/Excitement-Open-Platform/e3dac653decf08ea3f31d9ab8a34c3a46692f72e/core/src/main/resources/data-set/German_dev.xml
    rte/rte3_test.de.xml:
      sha256: 8cef8559370ccd766c2f9800c7694174033bad68df19a072e91e77c33a4b9a8a
      size: 277274
      urls:
      - https://raw.githubusercontent.com/hltfbk/Excitement-Open-Platform/e3dac653decf08ea3f31d9ab8a34c3a46692f72e/core/src/main/resources/data-set/German_test.xml
rte-fr:
  credit: The organisers of RTE-3; translated by Skandalis, Moot, Retoré and Robillard 2024
  terms: BSD 2-Clause
  files:
    rte/rte3_dev.fr.xml:
      sha256: 0d60d87e2fb1e5888929bd8a64c295cbebd56d6427d8f44fd961af895d39db25
      size: 326950
      urls:
      - https://raw.githubusercontent.com/mskandalis/rte3-french/79574a5371a024b0ef9593df47d5f6710f5e16a0/RTE3-FR-dev-set-3class.xml
    rte/rte3_test.fr.xml:
      sha256: 8d79656eadc83f928f9a16b437783700fe3e6bf3590fdf033a84e463ea8537fd
      size: 294151
      urls:
      - https://raw.githubusercontent.com/mskandalis/rte3-french/79574a5371a024b0ef9593df47d5f6710f5e16a0/RTE3-FR-test-gold-3class.xml
rte-it:
  credit: The organisers of RTE-3; the Excitement Open Platform's copy of the Italian translation
  terms: None stated
  files:
    rte/rte3_dev.it.xml:
      sha256: 7903acf1e39dea03d1297740e5bb2c2884ed02d00ce2ddde03d21a0773236364
      size: 327603
      urls:
      - https://raw.githubusercontent.com/hltfbk/Excitement-Open-Platform/e3dac653decf08ea3f31d9ab8a34c3a46692f72e/core/src/main/resources/data-set/Italian_dev.xml
    rte/rte3_test.it.xml:
      sha256: ca65cd7b6e5bd6c688547576d2b1de4540deff01dc1792fd39148b3f1adf6624
      size: 293674
      urls:
      - https://raw.githubusercontent.com/hltfbk/Excitement-Open-Platform/e3dac653decf08ea3f31d9ab8a34c3a46692f72e/core/src/main/resources/data-set/Italian_test.xml
mixed-de:
  credit: The organisers of WMT; Tatoeba's contributors
  terms: None stated for newstest; CC BY 2.0 for Tatoeba
  files:
    parallel/mixed-de.de:
      sha256: 75f32535dfb659cf622eef3eeeec4f8e31e4b3bdd5522ca1eb5788752d833ac4
      size: 4641677
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2009.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2010.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2011.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2012.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2013.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2014.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2015.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2016.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2017.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2018.deu
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/deu-eng/tatoeba-test-v2021-08-07.deu
    parallel/mixed-de.en:
      sha256: 60817cca6cf8e9ca3ca1bcf6b337870cf3cf39632718b59c001c089eb67d88a9
      size: 4085676
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2009.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2010.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2011.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2012.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2013.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2014.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2015.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2016.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2017.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-deu/newstest2018.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/deu-eng/tatoeba-test-v2021-08-07.eng
mixed-fr:
  credit: The organisers of WMT; Tatoeba's contributors; TICO-19
  terms: None stated for newstest; CC BY 2.0 for Tatoeba; CC0 for TICO-19
  files:
    parallel/mixed-fr.en:
      sha256: cb09fca901669cf5cdd4a5c2fb427ebea7c1616a41716aaf385d5d2cde3d5354
      size: 3201277
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/news-test2008.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2009.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2010.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2011.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2012.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2013.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2014.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/tico19-test.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/tatoeba-test-v2021-08-07.eng
    parallel/mixed-fr.fr:
      sha256: 60fa075879b78f328e77591f89c7327dc7f94825f0817526f049a44dcb682da4
      size: 3754453
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/news-test2008.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2009.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2010.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2011.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2012.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2013.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/newstest2014.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/tico19-test.fra
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-fra/tatoeba-test-v2021-08-07.fra
mixed-it:
  credit: The organisers of WMT; Tatoeba's contributors
  terms: None stated for newstest; CC BY 2.0 for Tatoeba
  files:
    parallel/mixed-it.en:
      sha256: 2eb03855a39a69b8f72d3b4f3ce8bfc0582cd28e2a66c533897ffde3e86acfc8
      size: 931518
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-ita/newstest2009.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-ita/newssyscomb2009.eng
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-ita/tatoeba-test-v2021-08-07.eng
    parallel/mixed-it.it:
      sha256: bf83fb3a7f66c80a5b0fb0ffa38fb4fd96f9e08b75d334c51fa20111ac5d9155
      size: 1002930
      urls:
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-ita/newstest2009.ita
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-ita/newssyscomb2009.ita
      - https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-ita/tatoeba-test-v2021-08-07.ita
ntrex-languages:
  credit: Federmann, Kocmi and Xin 2022
  terms: CC BY-SA 4.0
  files:
    parallel/ntrex.ar:
      sha256: d271c8645933421f760eba8ed8cc1ceaaa052f917d9c2839b8abb27e0ded71e6
      size: 423901
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.arb.txt
    parallel/ntrex.de:
      sha256: 259d7406a07b63e6b5b9c4a22fb76b85e2578a3fa0a4e541a50f4f7348e5c1b2
      size: 306436
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.deu.txt
    parallel/ntrex.fr:
      sha256: 1dd80d337f6a75c6ed579a95f09ca9b85d87d6e488d0a428c5f89cca99553136
      size: 314688
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.fra.txt
    parallel/ntrex.hi:
      sha256: 10d612b3960dc1f90d297aff7e3c6d39e6eb7221b912cef0c053d9f510e41bbc
      size: 674699
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.hin.txt
    parallel/ntrex.it:
      sha256: e568982e6249a11a7ada13d5b00fe65ca722479e0399a7a761a905f340dd04d2
      size: 297684
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.ita.txt
    parallel/ntrex.ja:
      sha256: 4debd275d04414b71c95bad5f68e7275174e32a4ed33ece1b9a43a227aea2fca
      size: 328104
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.jpn.txt
    parallel/ntrex.pt:
      sha256: ad2b8c2d91be6a17f9c0df0dd25e358b8de6168212b4bbc9718ea41c4df9ecd8
      size: 288192
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.por.txt
    parallel/ntrex.ru:
      sha256: a7e3601298b0368659a5c006c52809cf6792e02eb94bde9b9693333278d85732
      size: 505414
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.rus.txt
    parallel/ntrex.zh:
      sha256: 8bcd6f0868d33f26c8da12f55a82f66088a7b60a5f7b0b1a99dcec51daa8054a
      size: 241603
      urls:
      - https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.zho-CN.txt
x-parade-languages:
  credit: Rodriguez, Erk and Durrett 2024
  terms: None stated
  files:
    x-parade/en-hi.dev.json:
      sha256: dd2b2a4098b6c020145c9dcdbc4e49f7d8e04fa2f23dcc972a4be334bab4c22c
      size: 902478
      urls:
      - https://raw.githubusercontent.com/juand-r/x-parade/8cdf066a6f88b2236f068d1d80e8eeedeb4c486c/complete_data_hi/en-hi-adj-dev.json
    x-parade/en-zh.dev.json:
      sha256: 828560ee2ea4b41401d29665cf5fc6124308947caf3289d8fe75634a548faab2
      size: 650584
      urls:
      - https://raw.githubusercontent.com/juand-r/x-parade/8cdf066a6f88b2236f068d1d80e8eeedeb4c486c/complete_data_zh/en-zh-adj-dev.json
    x-parade/hi-en.dev.json:
      sha256: 78eff7f121692635ec86ccf7655731e123d24f109a6c3e3f3becf65e32b923de
      size: 823687
      urls:
      - https://raw.githubusercontent.com/juand-r/x-parade/8cdf066a6f88b2236f068d1d80e8eeedeb4c486c/complete_data_hi/hi-en-adj-dev.json
    x-parade/zh-en.dev.json:
      sha256: bcbcc8089cd782dd9c8eddfe1897b33f3148a53aea777deca9a5a3fdcd22ec3b
      size: 776554
      urls:
      - https://raw.githubusercontent.com/juand-r/x-parade/8cdf066a6f88b2236f068d1d80e8eeedeb4c486c/complete_data_zh/zh-en-adj-dev.json
swissgov-rsd:
  credit: Wastl, Vamvas and Sennrich; text by the Swiss federal authorities
  terms: CC BY for the labels
  files:
    swissgov-rsd/dev.de.jsonl:
      sha256: 68db3a17b77d49813da32b16573f5f79ba29db51c8296ec5d16f823bc1e98e78
      size: 1396295
      urls:
      - https://raw.githubusercontent.com/miwytt/SwissGov-RSD-WA/6acf05df31d18610bf51b453bb8d031905e13bfe/data/evaluation/gold_labels/dev/gold_admin_de.jsonl
    swissgov-rsd/dev.fr.jsonl:
      sha256: 19d08d5ad56118c94a8608dc3f46e417fe2e3ee7145d31ee966c349550940c46
      size: 1640086
      urls:
      - https://raw.githubusercontent.com/miwytt/SwissGov-RSD-WA/6acf05df31d18610bf51b453bb8d031905e13bfe/data/evaluation/gold_labels/dev/gold_admin_fr.jsonl
    swissgov-rsd/dev.it.jsonl:
      sha256: 55bfe711ece79274ee81b25f7d46d77a11179dfe3f7a08f74fa6bc47f7499885
      size: 1566752
      urls:
      - https://raw.githubusercontent.com/miwytt/SwissGov-RSD-WA/6acf05df31d18610bf51b453bb8d031905e13bfe/data/evaluation/gold_labels/dev/gold_admin_it.jsonl
xl-wa-it:
  credit: Martelli et al. 2023
  terms: CC BY-NC-SA 4.0
  files:
    gold-links/xl-wa.it.dev.tsv:
      sha256: 11c390402648c2d3608d06f2b1fc4c749b0ce5b601e7749458202d19eb71e88d
      size: 31979
      urls:
      - https://raw.githubusercontent.com/SapienzaNLP/XL-WA/f5c9ea26daa4e53e5f3fa133a45e1bede1db816d/data/it/dev.tsv
europarl-full:
  credit: Koehn 2005; WMT13
  terms: No known restrictions
  files:
    wmt13/training-parallel-europarl-v7.tgz:
      sha256: 0224c7c710c8a063dfd893b0cc0830202d61f4c75c17eb8e31836103d27d96e7
      size: 657632379
      urls:
      - http://www.statmt.org/wmt13/training-parallel-europarl-v7.tgz
news-commentary-full:
  credit: WMT13 and Project Syndicate
  terms: None stated
  files:
    wmt13/training-parallel-nc-v8.tgz:
      sha256: df5801d6776190ea48e7241ee97100d81e2f89d7c352c9cd11432c8855c73c28
      size: 92821866
      urls:
      - http://www.statmt.org/wmt13/training-parallel-nc-v8.tgz
un-full:
  credit: United Nations; WMT13
  terms: None stated
  files:
    wmt13/training-parallel-un.tgz:
      sha256: 29141b5c1eba149a94f7a59d3b1a834b2e47fe0f8758d68dcd77a3d3f497ee47
      size: 2365634246
      urls:
      - http://www.statmt.org/wmt13/training-parallel-un.tgz
bio-mqm:
  credit: Zouhar, Ding, Currey, Badeka, Wang and Thompson 2024
  terms: Apache-2.0
  files:
    bio-mqm/de2en.json:
      sha256: ad9ba3b527221753c1410c5f2b596b753ae3168e724bcc885e36ffb1e2a39ff9
      size: 6998700
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/de2en/*.json
    bio-mqm/en2de.json:
      sha256: 9201681239d78d7af231aa606a430215c6330e03925c08b9411c42029becf200
      size: 6296133
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2de/*.json
    bio-mqm/en2es.json:
      sha256: e88f1db226288c8e6c3115e9e6caebf24bdb59c1e2ee748677f42f0869d56938
      size: 5452956
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2es/*.json
    bio-mqm/en2fr.json:
      sha256: ff268352cf938905b8d118045338e3d104640184c0f1082efe9d16c3d970e105
      size: 4327665
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2fr/*.json
    bio-mqm/en2zh.json:
      sha256: af99b00575ab76910ddb2f8f270d3fe50ba5a719cc8b3bc562d6d7f4fb03f969
      size: 7325400
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/*.json
    bio-mqm/es2en.json:
      sha256: ec7dc79c7833b258d3cc41eb9a54f0f624aed99dbebddc4a52ae3b7b00a4aea2
      size: 4801549
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/es2en/*.json
    bio-mqm/fr2en.json:
      sha256: 8a63cd20a650738b69ac49153af82493cc83125065c2dea1c91bc0b4db7c45d7
      size: 5121377
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/fr2en/*.json
    bio-mqm/zh2en.json:
      sha256: a970d0a341c6760123dcba1d7451a3a6387b8c501d33c3ff2036ab5859d4b901
      size: 6963851
      archive: https://github.com/amazon-science/bio-mqm-dataset/archive/b35bd758f378e578df1781d2ede5fdb099527696.tar.gz
      members: bio-mqm-dataset-b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/*.json
ted-mqm:
  credit: Freitag et al. 2021
  terms: Apache-2.0; the talks are TED's, and not for commercial use
  files:
    ted-mqm/ende.tsv:
      sha256: 3952dc904997dda31c03421243862cb8a093f9a712fd90dc97b9709b4bb387b3
      size: 2341948
      urls:
      - https://raw.githubusercontent.com/google/wmt-mqm-human-evaluation/7fadea281aff8db61cc72fc3d469a4dca78b82a6/ted/ende/mqm_ted_ende.tsv
    ted-mqm/zhen.tsv:
      sha256: d91fc0dd21c1949f1e7570671d01ceb1798ebd8d7ea8998844b1a35983de4ed3
      size: 2597899
      urls:
      - https://raw.githubusercontent.com/google/wmt-mqm-human-evaluation/7fadea281aff8db61cc72fc3d469a4dca78b82a6/ted/zhen/mqm_ted_zhen.tsv
wice:
  credit: Kamoi, Goyal, Rodriguez and Durrett 2023
  terms: ODC-BY for the labels; CC BY-SA and Common Crawl's terms for the text
  files:
    wice/dev.jsonl:
      sha256: 67531ca79bde4c81d3752fb69d9cb0d3d6763de5c3028f548b83ef053a6f8042
      size: 3490479
      urls:
      - https://raw.githubusercontent.com/ryokamoi/wice/ddeb6c183665e2a20c5f03c5aa07f03888b9870f/data/entailment_retrieval/claim/dev.jsonl
    wice/test.jsonl:
      sha256: 4c91b9e9590cfcd8f8a0f7288b5ff315af8ade946d7bf26f50fbd671bb86dbe8
      size: 3624529
      urls:
      - https://raw.githubusercontent.com/ryokamoi/wice/ddeb6c183665e2a20c5f03c5aa07f03888b9870f/data/entailment_retrieval/claim/test.jsonl
memerag:
  credit: Cruz Blandón et al. 2025
  terms: CC BY-NC 4.0; its authors ask that nothing be trained on it
  files:
    memerag/es.jsonl:
      sha256: f4eebf25c86b8f29f0f5d8cbd8f9c7209bb2b7f41271d7ad4b856e071714fadb
      size: 1101623
      urls:
      - https://raw.githubusercontent.com/amazon-science/MEMERAG/aa274f6e1faf8efed80ee41c3dbe24af0103a707/data/memerag/es.jsonl
