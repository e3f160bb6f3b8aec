# Model-made translation.

cli-simulate-progress = Taisteluja simuloitu: { $done }/{ $runs } ({ $share }). Ctrl-C keskeyttää ja näyttää tuloksen.
cli-simulate-stopped = Keskeytetty. Taisteluja simuloitu: { $done }/{ $runs }.
