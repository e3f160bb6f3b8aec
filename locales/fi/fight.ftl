# Model-made translation.

log-round = Kierros { $round }
log-initiative = Aloite: { $scores }
log-turn = Vuorossa: { $name }
log-moved = { $name } siirtyy vuorojärjestyksessä sijalle { $position }.
log-damage = { $name } saa { $amount } vauriota.
log-heal = { $name } saa parannusta: { $amount }.
log-change = { $label }: { $before } → { $after }
log-edit = Pelinjohtaja tekee muutoksen: { $name }.
log-rulings = Pelinjohtaja muuttaa tulkintaa.
log-joins = { $name } liittyy taisteluun.
log-leaves = { $name } poistuu taistelusta.
log-wields = { $name } vaihtaa asetta: { $weapon }.
log-condition =
    { $rounds ->
        [0] { $name } saa tilan: { $condition }.
       *[other] { $name } saa tilan { $rounds } kierroksen ajaksi: { $condition }.
    }
log-condition-ends = { $name } vapautuu tilasta: { $condition }.
log-amended = Korjaus: { $headline }
log-stranger = Joku näkymätön

status-titled = { $title }, kierros { $round }
status-empty = Taistelussa ei ole vielä ketään.
status-fallen = kaatunut
status-hidden = piilossa
status-together = Merkillä + merkitty toimii samaan aikaan kuin yllä oleva.
status-until =
    { $at ->
        [end] { $condition } (kierrokselle { $round }, vuoron loppuun: { $name })
       *[start] { $condition } (kierrokselle { $round }, vuoron alkuun: { $name })
    }
status-one-side = Vain yksi osapuoli on pystyssä: { $side }.
status-no-side = Kukaan ei ole enää pystyssä.

problem-nobody-stands = Kukaan ei ole pystyssä, joten kukaan ei ole vuorossa.
problem-attacker-down = { $name } on kaatunut eikä voi toimia. Paranna taistelija tai muokkaa sitä ensin.
problem-nothing-to-amend = Korjattavaa hyökkäystä ei vielä ole.
problem-nothing-to-undo = Kumottavaa ei ole.
problem-nothing-to-redo = Uudelleen tehtävää ei ole.
problem-name-in-use = Toisen taistelijan nimi on jo ”{ $name }”.
problem-unknown-condition = Tässä ei ole tilaa ”{ $name }”. Tilat ovat: { $known }.
problem-unknown-side = Osapuolta ”{ $name }” ei ole. Osapuolet ovat: { $known }.
problem-unknown-command = Taistelussa ei ole komentoa ”{ $name }”. Sen komennot ovat: { $known }.
problem-bad-command = Komennosta ”{ $command }” puuttuu ”{ $name }”, tai sen arvo on väärää tyyppiä.
problem-expected-count = Tarvitaan kokonaisluku, joka on vähintään 1, ei ”{ $value }”.
problem-no-such-round = Kierrosta { $round } ei ole. Taistelussa on kierrokset 1–{ $last }.
problem-not-a-fight = Tämä ei ole tallennettu tohit-taistelu.
problem-damaged-fight = Tallennettu taistelu on vioittunut (kohdassa ”{ $where }”). Se jätettiin ennalleen. Avaa aiempi kopio, jos sinulla on sellainen.
