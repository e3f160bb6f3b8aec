# Model-made translation.

problem-broken-yaml =
    { $kind ->
        [space] После «{ $found }» не хватает пробела.
        [unclosed] Этот знак { $found } нигде не закрыт. Добавьте { $sign } там, где должен быть конец, или уберите его.
        [missing] Здесь не хватает «{ $sign }».
        [wrong] Напишите здесь «{ $sign }», а не «{ $found }».
        [stray] Знак «{ $found }» здесь лишний. Уберите его, а если это часть текста, возьмите весь текст в кавычки.
        [indent] Отступ сбит. Число пробелов в начале этой строки должно быть { $sign }.
        [joined] Две строки слились в одну. Начните здесь новую строку.
        [broken] Похоже, это конец предыдущей строки. Соедините их.
        [comment] Если это комментарий, перед ним нужен знак «#».
        [TAB_AS_INDENT] В YAML нельзя делать отступы табуляцией. Используйте пробелы.
        [BAD_INDENT] Здесь сбит отступ, или выше не закрыта скобка. Элементы одного списка или раздела должны начинаться с одинаковым отступом.
        [BLOCK_AS_IMPLICIT_KEY] YAML принимает «: » за начало нового ключа. Возьмите такой текст в кавычки и проверьте отступ этой строки.
        [MULTILINE_IMPLICIT_KEY] Похоже, в этой строке нет «: » после ключа или сбит отступ.
        [MISSING_CHAR] Здесь чего-то не хватает: закрывающей кавычки или скобки, запятой, «- » или «: ».
       *[other] YAML не может это прочесть. Поищите здесь лишний или пропущенный знак. Текст со скобками, двоеточиями или запятыми надёжнее взять в кавычки.
    }
problem-yaml-comma = Внутри {"{ }"} и [ ] YAML делит текст по каждой запятой. Возьмите этот текст в кавычки или пишите каждый ключ на своей строке.
problem-yaml-braces = YAML принимает {"{"} в начале текста за начало раздела. Возьмите весь текст в кавычки.
problem-yaml-table = Над таблицей после двоеточия должен стоять один знак «|», а у всех её строк под ним должен быть одинаковый отступ.
problem-yaml-tag = В YAML у знака «!» своё значение. В формуле пишите «not».
problem-unknown-alias = YAML принимает «*{ $name }» за псевдоним, но выше нет «&{ $name }». Если это текст, возьмите его в кавычки.
problem-several-documents = Здесь, после «---», начинается второй документ. В файле может быть только один.
problem-empty-file = Файл пуст.
problem-file-too-long = Файл слишком длинный. Максимум символов: { $limit }.
problem-file-too-nested = В файле слишком много уровней вложенности (предел — { $limit }).
problem-file-too-complex = Если раскрыть псевдонимы, в файле слишком много значений (предел — { $limit }).
problem-unknown-format = У этого файла формат «{ $format }», а эта версия tohit читает форматы не новее { $newest }. Обновите tohit, чтобы открыть его.

problem-unknown-key = Ключ «{ $name }» здесь недопустим. Допустимые ключи: { $known }.
problem-repeated-key = «{ $name }» встречается дважды. Уберите повтор.
problem-missing-key = Не хватает «{ $name }».
problem-expected-text = Здесь нужно одно значение, а не список или раздел. Если это текст, который начинается со скобки, возьмите его в кавычки.
problem-expected-mapping = Здесь нужны имена со значениями в виде «имя: значение».
problem-expected-yes-no = «{ $value }» — это не «да» и не «нет».
problem-expected-number-value = «{ $value }» — не число.
problem-expected-range = «{ $value }» — не диапазон. Напишите 1..20 или 0.. (без верхней границы).
problem-ambiguous-number = «{ $value }» можно понять и как тысячи, и как дробь. Напишите число без разделителя или с десятичной точкой.
problem-several-values = «{ $value }» похоже на несколько значений, а здесь нужно одно. Выберите одно, а остальное запишите в заметки.
problem-several-attacks = «{ $value }» — это несколько атак, а в этих правилах здесь нужны кубики одной. Укажите одну из них или сделайте каждую отдельным оружием.
problem-range-for-number = «{ $value }» — это диапазон, а здесь нужно одно значение. Выберите одно. Если имелся в виду штраф, укажите его в «{ $bonus }».
problem-dice-give-fraction = { $dice } может дать дробь, а этим правилам нужно целое число. Напишите floor({ $dice }), чтобы округлить вниз, или ceil({ $dice }), чтобы округлить вверх.
problem-out-of-range =
    { $ends ->
        [lower] { $value } — слишком мало. Нужно не меньше { $from }.
        [upper] { $value } — слишком много. Нужно не больше { $to }.
       *[both] { $value } — вне диапазона. Нужно от { $from } до { $to }.
    }

problem-unknown-rules = Свода правил «{ $name }» нет. Встроенные: { $known }.
problem-unknown-base = Нет свода правил «{ $name }», который можно расширить. Свой укажите путём в файле, названием или id в браузере либо как «base» в библиотеке. Встроенные: { $known }.
problem-extends-too-deep = Слишком много сводов правил расширяют друг друга (предел — { $limit }).
problem-nothing-to-remove = В расширяемом своде правил здесь нет «{ $name }», так что удалять нечего.
problem-bad-name = Имя «{ $name }» нельзя будет использовать в формуле. Начните с буквы, а дальше пишите буквы, цифры и «_». Пробелам место в «label».
problem-reserved-name = «{ $name }» в tohit уже что-то значит. Выберите другое имя.
problem-name-taken = Имя «{ $name }» уже занято. У бросков, шагов, формул, таблиц, колод, полей ситуации и решений имена не должны совпадать.
problem-circular = Определение «{ $name }» зависит само от себя.
problem-unused-name = «{ $name }» нигде не используется.
problem-lone-brace = У знака «{ $sign }» нет пары, поэтому он будет напечатан как есть. Значение в предложении пишется в фигурных скобках: {"{target}"}
problem-unused-translation = Это перевод для «{ $name }», но в своде правил такого нет.
problem-hp-not-number = Характеристика «hp» должна быть числом. Чтобы определять здоровье нового бойца броском, добавьте ей «create».
problem-unknown-table = Таблицы «{ $name }» нет. Чтобы перечислить варианты, возьмите их в скобки: [a, b]
problem-no-options = Здесь нет вариантов. Укажите список слов, слова с числами или таблицу, строки которой названы словами.
problem-range-without-number = Диапазон может быть только у числа.
problem-computed-setting = Значение по умолчанию для «{ $name }» не может ни от чего зависеть. Пометьте поле как «optional» и выбирайте в шаге через has({ $name }).
problem-deck-size = Число карт в колоде должно быть от 1 до { $limit }.

problem-table-too-small = Таблице нужна строка заголовков и хотя бы одна строка под ней, с «|» или табуляцией между ячейками. Поставьте после двоеточия один знак «|», чтобы YAML сохранил её строки.
problem-table-too-large = В таблице слишком много ячеек (предел — { $limit }).
problem-row-width = Ячеек в этой строке — { $count }, а в строке заголовков — { $wanted }.
problem-empty-heading = У этой строки или столбца нет заголовка.
problem-stray-cell = «{ $value }» — не число и не кубики, в отличие от остального столбца. В пустой ячейке ставьте прочерк.
problem-backwards-range = Диапазон «{ $range }» записан наоборот. Поставьте меньшее число первым.
problem-ranges-overlap = Диапазоны «{ $first }» и «{ $second }» пересекаются.
problem-ranges-gap = Между диапазонами «{ $first }» и «{ $second }» пропуск: ни один не включает { $missing }.

problem-case-form = Каждый случай записывается как «- if условие: …», «- else if условие: …» или «- else: …».
problem-missing-else = Список случаев должен заканчиваться на «- else: …».
problem-else-not-last = Случай «else» должен быть последним.
problem-else-without-if = Перед этим «else» нет «if».
problem-effect-form = Эффект меняет одну характеристику через =, += или -= либо одно состояние через gains или loses. Например: target.hp -= damage или target gains dazed for 2 turns
problem-no-outcomes = Действию нужен хотя бы один исход.
problem-outcome-without-when = Исходу «{ $name }» нужен ключ «when». Без него обходится только последний исход.
problem-last-outcome-has-when = Последний исход охватывает все остальные случаи, поэтому «when» ему не нужен. Уберите этот ключ у исхода «{ $name }» или добавьте после него ещё один исход.
problem-unknown-shown = В «show» перечисляются имена шагов, а шага «{ $name }» нет.
problem-unknown-step = У действия нет шага «{ $name }». Его шаги: { $known }.
problem-one-column-field = В «columns» может быть только одно поле. Остальные укажите в «rows».
problem-too-many-rolls = В действии слишком много бросков (предел — { $limit }).
problem-roll-needs-itself = Бросок «{ $name }» зависит сам от себя. Число взятых карт и то, как они считаются, не могут зависеть от карт из той же колоды.
problem-roll-too-early = Это определяется до всех бросков, поэтому не может зависеть от броска «{ $name }».

problem-rule-says = { $text }
problem-check-fails = Правила требуют: { $formula }
problem-requirement-fails = { $who } сейчас не может выполнить действие «{ $action }». Оно требует: { $formula }
problem-missing-stat = { $who }: здесь нужна характеристика «{ $name }», а значения по умолчанию у неё нет. Задайте значение.
problem-lacking-stat = Для атак нужна характеристика «{ $name }», у которой нет значения по умолчанию. У кого её нет: { $who }.
problem-missing-setting = Здесь нужно поле «{ $name }», а значения по умолчанию у него нет. Задайте значение.
problem-missing-combatant =
    { $role ->
        [ally] Здесь нужен ближайший союзник, а на ногах нет ни одного. Проверяйте это через has(ally).
       *[target] Этому действию нужна цель.
    }
problem-unknown-situation = В ситуации нет поля «{ $name }». Её поля: { $known }.
problem-unknown-ruling = Решения «{ $name }» нет. Есть такие: { $known }.
problem-unknown-action = Действия «{ $name }» нет. Есть такие: { $known }.
problem-unknown-outcome = Исхода «{ $name }» нет. Есть такие: { $known }.
problem-unknown-roll = Броска «{ $name }» нет. Есть такие: { $known }.
problem-not-a-face = «{ $value }» — не значение кубика. Укажите целые числа.
problem-card-count = Карт нужно { $needed }, а не { $given }.
problem-fractional-effect = «{ $name }» — целое число, а этот эффект даёт { $value }. Округлите его через floor, ceil или round.
problem-may-be-fraction = «{ $name }» — целое число, а этот эффект может дать дробь, которую бой не примет. Округлите его через floor(…), ceil(…) или round(…).
problem-may-count-fraction = В «{ $formula }» количество может оказаться дробью, которую бой не примет. Округлите его через floor(…), ceil(…) или round(…).
problem-too-many-attempts = Предел числа целей действия и попыток по каждой — { $limit }, а здесь { $count }.
problem-too-many-targets = { $who }: наибольшее число целей этого действия — { $limit }.
problem-repeated-target = Каждую цель можно указать только раз, а «{ $name }» встречается дважды.

problem-unknown-combatant = Бойца «{ $name }» нет. Есть такие: { $known }.
problem-unknown-weapon = Оружия «{ $name }» нет. На выбор: { $known }.
problem-repeated-combatant = Двух бойцов зовут «{ $name }». Переименуйте одного или оставьте одну запись с ключом «count».
problem-weapon-sets-hp = Оружие «{ $name }» не может задавать здоровье.
problem-bad-count = Количество должно быть от 1 до { $limit }, а не { $count }.
problem-too-many-combatants = Бойцов может быть не больше { $limit }.
problem-name-too-long = В имени слишком много символов (предел — { $limit }).

problem-example-fails = Пример ожидает { $expected } для «{ $what }», а по правилам выходит { $found }.
problem-example-needs-roll = Примеру нужен бросок «{ $name }». Укажите его кубики или карты в «rolls».
problem-example-checks-nothing = Пример ничего не проверяет. Добавьте в него «outcome», «lost», «values», «changes», «odds», «hits», «fells», «damage», «mean» или «chances».
problem-unknown-yes-no-step = В «chances» перечисляются шаги со значением «да» или «нет», а «{ $name }» к ним не относится. Подходят: { $known }.

problem-bad-request = Запрос должен быть одним объектом JSON в одной строке.
problem-request-too-long = В запросе слишком много символов (предел — { $limit }).
problem-unknown-op = Операции «{ $name }» нет. Есть такие: { $known }.
problem-unknown-language = tohit не знает языка «{ $name }». Его языки: { $known }.
problem-expected-list = В «{ $name }» нужен список.
problem-expected-object = Аргумент «{ $name }» должен быть объектом.
problem-internal = Это сбой самого tohit, а не ошибка в ваших данных. Пожалуйста, сообщите о нём: { $detail }
problem-unknown-rules-condition = Состояния «{ $name }» нет. Есть такие: { $known }.
problem-unknown-memory = Это состояние не запоминает «{ $name }». Оно запоминает: { $known }.
problem-condition-assigned = { $name } — это состояние. Напишите «target gains { $name }» или «target loses { $name }».
problem-effects-and-outcomes = У действия с исходами эффекты и фраза пишутся под каждым исходом, а общие эффекты — под «always».
problem-attempts-and-targets = С «attempts» каждая попытка сама выбирает цель. Уберите «targets» и «times».
problem-one-or-other = Укажите «{ $one }» или «{ $other }», но не оба сразу.
problem-shared-not-dice = Один раз на всё действие можно сделать только бросок кубиков, а { $name } — не бросок кубиков.
problem-shared-roll-dice = Бросок { $name } делается один раз на всё действие, поэтому формулам доступна только его сумма.
problem-hand-without-cards = С руки можно сыграть только карты.
problem-endless-triggers = Триггеры без конца запускают друг друга: { $name } превышает предел { $limit }. Дайте одному из них «when», которое прервёт цепочку.
problem-endless-turn = Тактика достигла предела действий за один ход ({ $limit }), последнее из них — { $action }. Назначьте ему цену или вид действия с ограниченным запасом.
problem-cannot-pay = { $who } не может этого сделать, не хватает: { $what }.
problem-unknown-choice = Выбора «{ $name }» здесь нет. Есть такие: { $known }.
problem-of-without-expires = «of» указывает состояние только при «on: expires». В остальных случаях пишите: when: self.СОСТОЯНИЕ
problem-choice-not-offered = { $who } сейчас не может сделать этот выбор: { $choice }.
problem-card-not-in-hand = { $who }: на руке нет карты { $card }.
problem-card-not-in-deck = Карты { $card } сейчас нет в колоде: она на руке или уже сыграна.
problem-too-many-cards = Наибольшее число карт, которое здесь можно сыграть: { $limit }.
problem-total-not-enough = Правила учитывают отдельные кубики этого броска. Введите их значения.
problem-impossible-total = { $dice } не может дать { $total }.
problem-unknown-trigger = Триггера «{ $name }» нет. Есть такие: { $known }.
problem-extends-itself = Эти своды правил расширяют друг друга по кругу. Один из них должен расширять что-то другое или ничего.
problem-role-in-trigger = В триггере нет «{ $name }». Он происходит с «self», ранивший или исцеливший — это «source», а «target» — тот, кого найдёт «aims».
problem-save-reads-others = Спасбросок делает только «self», намного позже удара. Нужные значения другого бойца сохраните под «remembers», например dc: attacker.dc, и используйте это имя.
problem-target-afterwards = «afterwards» наступает после всех целей, поэтому не может читать или менять цель. Перенесите это под «always».
problem-tactic-without-target = У действия «{ $name }» нет цели для выбора. Чтобы указать, когда оно совершается, напишите «when».
problem-key-needs-stat = «{ $name }» имеет смысл только под «stats» или «state».
problem-key-needs-type = «{ $name }» имеет смысл только для характеристики типа «{ $type }».
problem-several-needs-list = Чтобы в «{ $name }» можно было указать несколько кубиков, нужен «type: list».
problem-needs-later-format = Здесь используется часть, которая появилась в расширяемом своде правил позже. Чтобы её получить, начните файл с «format: { $format }».
problem-implied-not-here = «{ $name }» здесь неизвестно. Действия и триггеры знают группы и «attempt», а «aims» и тактика — «side» и «enemies». «amount» знает только триггер на hurt или healed, «felled» — только на hurt, а у триггера с «aims» нет «source».
