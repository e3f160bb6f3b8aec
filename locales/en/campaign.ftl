## Campaigns, and encounters that draw on other files

problem-unknown-creature = The bestiary has no creature called "{ $name }". It has: { $known }.
problem-spreadsheet-not-imported = "{ $file }" is a spreadsheet. Turn it into a YAML file with "tohit import", and name that file here.
problem-file-not-at-hand = This encounter needs the file "{ $file }". In the app, choose both files together. A program can't follow a path: give it the combatants themselves.
problem-creature-exists = The name "{ $name }" is taken. Choose another.
problem-campaign-damaged = The campaign "{ $title }" is damaged (at "{ $part }"). It was left as it is. Restore a backup if you have one.
