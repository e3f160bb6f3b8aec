# Model-made translation.

at-position =
    { $atEnd ->
        [true] Запись «{ $formula }» обрывается слишком рано.
       *[false] В записи «{ $formula }» на позиции { $position } не может стоять «{ $found }».
    }
problem-expected-sign = { at-position } Не хватает «{ $sign }».
problem-expected-value = { at-position } Здесь нужны число, кубики или имя.
problem-expected-operator = { at-position } Возможно, пропущен знак операции, например + или -.
problem-expected-number = { at-position } Здесь нужно число.
problem-expected-name = { at-position } После точки нужно имя.
problem-expected-sides = { at-position } Кубику нужно число граней, например 1к6.
problem-repeated-modifier = { at-position } У этих кубиков уже есть такой модификатор.
problem-sign-for-word = { at-position } В формулах это пишется словом: «{ $word }».
problem-leading-equals = Формула не начинается с «=». Уберите этот знак.
problem-if-as-function = Выбор записывается словами, например: if roll >= 10 then 2 else 0
problem-capital-keyword = Эти слова пишутся строчными буквами: if, then, else, and, or, not, in.
problem-chained-comparison = Сравнивайте по два значения за раз. Напишите «1 < x and x < 5» или «x in 2..4».
problem-name-in-dice = Имя, которое задаёт число кубиков или граней, берётся в скобки: (attacker.skill)d6 или 1d(attacker.die).
problem-range-form = Чтобы проверить диапазон, укажите обе границы через две точки: roll in 7..9. Для открытого диапазона напишите: roll >= 10
problem-percent-sign = Уберите «%». Пишите 45 для шанса на к100 или 45/100 для доли от чего-либо.
problem-formula-too-nested = В формуле слишком много уровней вложенности (предел — { $limit }). Разбейте её на шаги.
problem-formula-too-long = В формуле слишком много символов (предел — { $limit }). Разбейте её на шаги.
problem-formula-too-large = Если раскрыть все формулы и шаги, на которые она ссылается, эта формула слишком велика. Упростите её или используйте таблицу.
problem-not-dice = «{ $found }» — не кубики и не допустимое здесь число. Кубики пишутся так: 2к6+1.
problem-not-whole = Здесь нужно целое число, а не { $value }.
problem-too-many-dice-together = Слишком много кубиков: { $count }. Предел для одного броска — { $limit }.

problem-unknown-name = Здесь нет ничего с именем «{ $name }».
problem-unquoted-word = «{ $name }» — слово из этих правил, а не имя. В формуле слово пишется в кавычках: "{ $name }"
problem-unknown-function = Функции «{ $name }» нет.
problem-spreadsheet-function = В формулах нет функции «{ $name }». Напишите так: { $instead }
problem-unknown-stat = Характеристики «{ $name }» нет.
problem-unknown-option = Варианта «{ $name }» нет. На выбор: { $known }.
problem-unknown-card-member = У карты нет свойства «{ $name }». Есть такие: { $known }.
problem-unknown-column-of-table = В таблице нет столбца «{ $name }». Её столбцы: { $known }.
problem-unqualified-stat = «{ $name }» — характеристика, поэтому укажите, чья она: { $owner }.{ $name }
problem-uncalled-formula = У формулы «{ $name }» есть параметры. Укажите их в скобках: { $name }(…)
problem-not-here = «{ $name }» существует только внутри действия. Значениям по умолчанию, проверкам, инициативе и тактике доступны «self» и решения мастера.
problem-no-members = У «{ $formula }» нет части «{ $name }». Части есть только у бойца, карты и строки таблицы.
problem-operand-count =
    «{ $name }» принимает в скобках { $count ->
        [one] { $count } значение
        [few] { $count } значения
        [many] { $count } значений
       *[other] { $count } значения
    }, а не { $given }.
problem-wrong-type =
    «{ $formula }» — это { $found ->
        [number] число
        [boolean] условие
        [dice] кубики
        [word] вариант
        [combatant] боец
        [table] таблица
        [group] группа бойцов
        [list] список кубиков
        [deck] колода
        [card] карта
        [draw] взятие карт, которому место в «rolls»
       *[roll] бросок
    }, а здесь { $wanted ->
        [number] нужно число. Чтобы превратить условие или вариант в число, напишите: if … then 1 else 0
        [boolean] нужно условие, например: roll >= 10
        [dice] нужны кубики или число.
        [word] нужен вариант в кавычках.
        [table] нужно имя таблицы.
        [group] нужна группа, например side, или список кубиков.
        [deck] нужно имя колоды.
        [card] нужна карта.
        [roll] нужно имя броска.
        [combatant] нужен боец, например target.
       *[value] нужны число, условие, вариант или кубики.
    }
problem-word-for-number = «{ $formula }» — это слово, например «{ $word }», а здесь нужно число. Пишите в таблице или вариантах только числа, без других знаков и букв.
problem-unrolled-dice = «{ $formula }» — кубики, которые никто не бросил. Дайте им имя в «rolls» и используйте его здесь.
problem-dice-in-step = «{ $formula }» — кубики, которые никто не бросил, а в строке { $line } на месте «{ $use }» нужно число. Кубики бросаются только в «rolls»: дайте им там имя и используйте его.
problem-compared-dice = Кубики нельзя сравнивать до броска: дайте им имя в «rolls» и сравнивайте его. Чтобы считать успехи, уберите пробелы: 10d10>=8
problem-stray-range = Диапазон может стоять только после «in» или задавать границы поля: {"{"} default: 0, range: 0..4 {"}"}
problem-fold-form = Напишите так: { $name }(n in 1..10, …). «sum» и «count» могут перебирать и кубики броска: count(die in pool, die >= 5)
problem-nested-look = Сумма или подсчёт по броску не может использовать имя из внешнего «first», «sum» или «count».
problem-not-one-card = Значение и масть есть только у одной взятой карты, например draw(deck). Для нескольких карт напишите: sum(card in hand, …)
problem-key-count = К таблице «{ $table }» обращаются так: { $table }[строка, столбец] или { $table }[строка].столбец. Столбец можно не указывать, только если столбец значений один.
problem-mixed-columns = В столбцах таблицы «{ $table }», которые здесь могут быть выбраны, значения разных типов. Укажите один столбец или разделите таблицу.

problem-off-the-table = «{ $key }» выходит за пределы таблицы «{ $table }»: она идёт от «{ $first }» до «{ $last }». Добавьте такой заголовок или сделайте край таблицы открытым, например «20+» или «≤ 0».
problem-empty-cell = В таблице «{ $table }» пустая ячейка для: { $keys }. Проверяйте это через has(…).
problem-nothing-found = Ни одно число в диапазоне не подходит под условие. Расширьте диапазон или проверяйте это через has(…).
problem-search-too-long = Этот диапазон слишком велик для перебора. Сузьте его.
problem-draw-count = Число карт, взятых из этой колоды, должно быть от 0 до { $limit }, а не { $count }.
problem-given-form = «given» принимает одну характеристику, например given(self.level).
problem-off-the-list = { $formula }: в списке нет элемента { $position }. Элементы считаются с 1.
