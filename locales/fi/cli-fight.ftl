# Model-made translation.

cli-undone = Kumottu:
cli-redone = Tehty uudelleen:

problem-fight-exists = { $file } on jo olemassa, eikä taistelun aloittaminen koskaan korvaa tiedostoa. Valitse toinen nimi. Anna ensin uusi tiedosto ja sitten kohtaaminen.
problem-file-busy = Toinen tohit-komento kirjoittaa parhaillaan tiedostoon { $file }. Mitään ei muutettu. Yritä uudelleen.
cli-fight-waiting = Odotetaan, että toinen tohit-komento vapauttaa tiedoston { $file }…
problem-nothing-to-repeat = Toistettavaa toimintoa ei ole, tai joku siihen osallistunut on poistunut.
