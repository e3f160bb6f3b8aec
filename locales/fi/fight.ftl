# Model-made translation.

log-round = Kierros { $round }
log-initiative = Aloite: { $scores }
log-turn = Vuorossa: { $name }
log-moved = { $name } siirtyy vuorojärjestyksessä sijalle { $position }.
log-damage = { $name } saa { $amount } vauriota.
log-heal = { $name } saa takaisin osumapisteitä: { $amount }.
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
log-stranger = Joku piilossa oleva

status-titled = { $title }, kierros { $round }
status-empty = Taistelussa ei ole vielä ketään.
status-fallen = kaatunut
status-hidden = piilossa
status-together = Merkki + tarkoittaa, että taistelija toimii samaan aikaan kuin yllä oleva.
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
log-corrected = Korjauksen jälkeen: { $name }.
log-withdrawn = Korjaus: tätä ei enää tapahdu. { $action }: { $name }.
log-was-down = { $name } oli jo kaatunut.
log-cut-short =
    { $why ->
        [attacker-down] Toiminto päättyy tähän: { $name } on kaatunut.
        [target-down] Loput yritykset jäävät käyttämättä: kohde on kaatunut.
       *[other] Toiminto päättyy tähän: siihen ei mahdu enempää kohteita.
    }
log-cut-short-by-rule = Toiminto päättyy tähän. { $rule }
log-passed = { $name } menettää vuoronsa: { $conditions }.
log-passed-joined = { $name } on jo toiminut muiden kanssa.
log-no-ally =
    { $why ->
        [attacker] { $name } on hyökkääjä eikä voi olla samalla liittolainen.
       *[down] { $name } on kaatunut, ja liittolainen lasketaan vain pystyssä.
    }
log-joins-in = { $name } liittyy mukaan. Johdossa: { $leader }.
log-roll =
    { $origin ->
        [typed] { $label }: { $total } ({ $dice }, syötetty: { $faces })
       *[rolled] { $label }: { $total } ({ $dice }: { $faces })
    }
log-roll-unnamed = Heitto
log-rules = Taistelu jatkuu muutetuilla säännöillä.
log-rests = { $name } lepää.
prompt-target = Kohde on kaatunut. Keneen seuraava yritys kohdistuu?
prompt-initiative = Aloite puuttuu: { $names }
status-dying = { $name } on kaatunut, mutta toimii vielä: vuorot ovat samanaikaiset.
status-left = Vuorolla jäljellä: { $counts }
problem-answer-first = Taistelu odottaa vastausta. Vastaa tai kumoa toiminto.
problem-nothing-to-answer = Sinulta ei kysytä nyt mitään.
problem-other-question = Taistelu odottaa jotakin muuta: { $question }.
problem-not-an-answer = Vastaus ”{ $answer }” ei ole nyt mahdollinen: { $question }.
problem-initiative-not-asked = Tätä aloitetta ei nyt kysytä: { $name }.
problem-no-such-attempt = Yritystä { $attempt } ei ole korjattavaksi. Viimeisen toiminnon alusta lukien on yritykset 1–{ $last }.
problem-cannot-act = { $name } ei voi nyt toimia tilansa vuoksi.
problem-cannot-join = { $name } ei voi liittyä tähän toimintoon.
problem-turn-is-over = { $name } on jo käyttänyt vuoronsa tällä kierroksella.
problem-no-action-left = Vuoron toiminnot eivät enää riitä tähän: { $action }.
problem-no-enemy = { $name } ei näe yhtään pystyssä olevaa vihollista.
problem-no-tactic = { $name } ei voi nyt tehdä mitään taktiikan toimintoa.
problem-not-a-target = { $name } ei voi olla tämän toiminnon kohde: { $action }.
problem-target-down = { $name } on jo kaatunut. Valitse kohde uudelleen.
problem-weapon-in-use = Tällä taistelijalla on jo ase nimeltä ”{ $name }”.
problem-not-for-players = Vain pelinjohtaja voi tehdä sen.
problem-not-your-turn = Nyt ei ole sinun vuorosi.
problem-ask-game-master = Sitä ei voi nyt tehdä. Kysy pelinjohtajalta.
log-only-reminder = Tämä on vain muistutus. Sääntöjen tuntema tila on ”{ $condition }”.
