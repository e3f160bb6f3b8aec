# Model-made translation.

problem-link-cut-short = Ten link ma ucięty koniec. Niektóre komunikatory i programy pocztowe ucinają długie linki: skopiuj go w całości albo poproś o niego ponownie.
problem-link-damaged = Ten link został zmieniony i nie da się go odczytać. Poproś o niego ponownie.
problem-link-newer = Ten link pochodzi z nowszej wersji tohit: ma format { $format }, a ta wersja czyta formaty do { $newest } włącznie. Zaktualizuj tohit, aby go otworzyć.
problem-link-unknown-kind = Ten link zawiera coś, czego ta wersja tohit nie zna: „{ $kind }”. Zaktualizuj tohit, aby go otworzyć.
problem-link-too-long = Ten link jest za długi, by go otworzyć. Limit znaków to { $limit }. Poproś o plik.
problem-link-too-large = Ten link zawiera za dużo, by go otworzyć. Limit bajtów po rozpakowaniu to { $limit }. Poproś o plik.
problem-too-large-for-link = To się nie zmieści w linku. Wyślij to jako plik.
