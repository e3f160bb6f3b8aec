# Model-made translation.

problem-link-cut-short = Linkin loppu puuttuu. Jotkin viesti- ja sähköpostiohjelmat katkaisevat pitkät linkit: kopioi se kokonaan tai pyydä se uudelleen.
problem-link-damaged = Linkki on muuttunut, eikä sitä voi lukea. Pyydä se uudelleen.
problem-link-newer = Linkin on tehnyt uudempi tohit: sen muoto on { $format }, mutta uusin tämän version lukema muoto on { $newest }. Päivitä tohit, niin voit avata sen.
problem-link-unknown-kind = Linkissä on jotakin, mitä tämä versio ei tunne: ”{ $kind }”. Päivitä tohit, niin voit avata sen.
problem-link-too-long = Linkki on liian pitkä avattavaksi. Siinä voi olla enintään { $limit } merkkiä. Pyydä sen sijaan tiedosto.
problem-link-too-large = Linkin sisältö on liian suuri avattavaksi. Sen koko saa olla purettuna enintään { $limit } tavua. Pyydä sen sijaan tiedosto.
problem-too-large-for-link = Tämä on liian suuri linkiksi. Lähetä se tiedostona.
