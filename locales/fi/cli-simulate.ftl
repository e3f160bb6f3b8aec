# Model-made translation.

cli-simulate-progress = Taisteluja simuloitu: { $done }/{ $runs } ({ $share }). Ctrl-C keskeyttää ja näyttää tuloksen.
cli-simulate-stopped = Keskeytetty. Taisteluja simuloitu: { $done }/{ $runs }.
cli-balance-progress = Tasapainotus: noin { $share } valmiina. Ctrl-C keskeyttää ja näyttää tuloksen.
cli-balance-stopped = Keskeytetty. Tämä on vain lähin tähän mennessä kokeilluista arvoista.
cli-simulate-more = --intervals näyttää kaikki luvut ja --log yhden tällaisen taistelun.
