## Campaigns, and encounters that draw on other files

problem-unknown-creature = В бестиарии нет существа «{ $name }». В нём есть: { $known }.
problem-spreadsheet-not-imported = «{ $file }» — это таблица. Преобразуйте её в файл YAML командой «tohit import» и укажите здесь этот файл.
problem-file-not-at-hand = Этому столкновению нужен файл «{ $file }». В приложении выберите оба файла сразу. Программа не читает пути: передайте ей самих бойцов.
problem-creature-exists = Имя «{ $name }» уже занято. Выберите другое.
problem-campaign-damaged = Кампания «{ $title }» повреждена (место: «{ $part }»). Она оставлена как есть. Восстановите резервную копию, если она у вас есть.
