## Campaigns, and encounters that draw on other files

problem-unknown-creature = Hirviökirjassa ei ole olentoa ”{ $name }”. Siinä on: { $known }.
problem-spreadsheet-not-imported = ”{ $file }” on taulukko. Muunna se YAML-tiedostoksi komennolla ”tohit import” ja nimeä se tiedosto tässä.
problem-file-not-at-hand = Tämä kohtaaminen tarvitsee tiedoston ”{ $file }”. Valitse sovelluksessa molemmat tiedostot yhdessä. Ohjelma ei seuraa polkua: anna sille taistelijat sellaisinaan.
problem-creature-exists = Nimi ”{ $name }” on jo käytössä. Valitse toinen.
problem-campaign-damaged = Kampanja ”{ $title }” on vioittunut (kohdassa ”{ $part }”). Se jätettiin ennalleen. Palauta varmuuskopio, jos sinulla on sellainen.
