## Encodings

problem-unknown-encoding = There is no encoding called "{ $name }". The usual ones are: { $known }.
problem-not-text = There is a zero byte here, which text never has. If this is a text file, save it as UTF-8.
problem-broken-encoding = The bytes here are not valid { $encoding }. Retype this character, or save the file as UTF-8.
problem-encoding-assumed = The file is not UTF-8, and was read as { $encoding }. If its letters look wrong, save it as UTF-8.

## A roster's file

problem-roster-too-large =
    { $what ->
        [bytes] The file is too big. The most bytes that a roster can have is { $limit }.
        [unpacked] The workbook is too big. The most bytes that it can unpack to is { $limit }.
        [sheets] The most sheets that a workbook can have is { $limit }.
        [rows] The most filled rows that a roster can have is { $limit }.
        [columns] The most filled columns that a roster can have is { $limit }.
        [cells] The most filled cells that a roster can have is { $limit }.
       *[characters] The most characters that a roster can have is { $limit }.
    } Copy the combatants to a file of their own, or split them between several.
problem-import-too-large = These combatants are too many for one encounter file. Split the roster in two.
problem-broken-json = This JSON is damaged or cut short. Download or save it again.
problem-no-creatures = This JSON holds no list of creatures. Each should be an object with a "name" and its stats.
problem-extras-dropped = With the columns that match nothing, the encounter would be too long for one file, so they were left out after all.
problem-cell-too-long = The most characters that a cell can have is { $limit }.
problem-broken-workbook = The workbook is damaged. Open it in a spreadsheet program and save it again, as xlsx or CSV.
problem-other-spreadsheet = tohit can't read this kind of file. Save it as xlsx without a password, or as CSV.
problem-wrong-kind =
    { $kind ->
        [fight] This is a saved fight. Open it with "Import a file" in the app, or with tohit fight.
        [encounter] This is an encounter. Open it with "Import a file" in the app, or with a command such as tohit simulate.
        [rulebook] This is a rulebook. Bring it in under "Rules" in the app, or name it as the "rules" of an encounter.
       *[roster] This is a roster: a table or a list of creatures. Bring it in with "From a spreadsheet" in the app, or with tohit import.
    }
problem-broken-quotes = A quotation mark opens this cell, but none closes it at its end. Put the whole cell in quotation marks, and double those inside it.
problem-unknown-sheet = There is no sheet called "{ $name }". The sheets are: { $known }.
problem-no-sheets = A sheet was named, but only an xlsx file has sheets.
problem-other-sheets = Only the sheet "{ $sheet }" was read. To read another, choose it by name: { $others }.

## Columns

problem-no-headings = No row of headings was found. Above the combatants, put a row with "name" and the names of the stats, separated by commas, semicolons or tabs.
problem-roster-sideways = The headings seem to run down the first column. Transpose the table, so that each combatant has a row.
problem-no-name-column = No column holds the names. Give one the heading "name".
problem-names-assumed = No column has the heading "name", so the names were taken from column { $column }.
problem-column-assumed = The column "{ $heading }" was read as "{ $name }".
problem-unknown-column = The column "{ $heading }" matches nothing in these rules, and is kept in the notes.
problem-unknown-heading = No column has the heading "{ $name }". The headings are: { $known }.
problem-column-unreadable = Hardly any cell of the column "{ $heading }" is a value of that stat, so it is kept in the notes.
problem-count-is-row-number = The column "{ $heading }" seems to number the rows, so it is kept in the notes. If it says how many there are, head it "count".
problem-count-is-dice = The column "{ $heading }" holds dice for how many appear, so it is kept in the notes and not taken for the count.
problem-unheaded-column = Column { $column } has no heading, and was left out.
problem-outranked-column = The column "{ $heading }" is only kept in the notes, because "{ $other }" in column { $column } means the same.
problem-repeated-column = The heading "{ $heading }" means the same as "{ $other }" in column { $column }, but their cells differ. Rename or remove one of them.

## Rows

problem-no-rows = There are no combatants under the headings.
problem-rows-skipped = Rows that were left out for their errors: { $count }.
problem-no-rows-left = Every row is left out, so there is nobody to import.
problem-row-above-headings = The row that starts with "{ $text }" is above the headings, and was left out.
problem-stray-row = The row that starts with "{ $text }" looks like a title or a remark, and was left out. If it is a combatant, give it a name and a side or a stat.
problem-totals-row = This row looks like totals, and was left out. If it is a combatant, give it a name and a side.
problem-hidden-row = The row of "{ $name }" is hidden in the spreadsheet, but it was read too.
problem-renamed-row = The name "{ $name }" is taken by an earlier row, so this row is called "{ $renamed }".
problem-row-without-name = This row has no name. Give it one, or remove it.
problem-row-too-long = This row has more cells than there are headings. If a cell holds the separator, put the cell in quotation marks. Otherwise give this column a heading.
problem-weapon-row = A row with a weapon and no name adds the weapon to the combatant above, so it can't have "{ $name }". Empty this cell, or give the row a name.
problem-no-sides = The roster names no sides, so each row is a side of its own. To make allies, add a column "side", or choose one side for all.
problem-no-side = The row of "{ $name }" names no side, so it is a side of its own.
problem-default-stat = { $who } has no value for "{ $name }", and gets the rulebook's default: { $value }.
problem-similar-sides = The sides "{ $side }" and "{ $other }" are spelt almost alike, but they are enemies. If they are one side, spell it one way.

## Cells

problem-range-for-dice = "{ $value }" looks like a range, but dice are needed here. Write 1-6 as 1d6, and 2-8 as 2d4.
problem-cell-without-dice = "{ $value }" holds no dice. Give dice such as 1d6, or empty the cell to take the default.
problem-first-value-read = { $who }: "{ $written }" holds several values. Only { $value } was read, and the whole cell is in the notes.
problem-cell-read-as = { $who }: "{ $written }" was read as { $value }.
problem-cell-is-date = "{ $value }" is a date. Spreadsheets turn values such as 1-1 and 1/2 into dates. Format the column as text, and type the value again.
problem-cell-is-sum = The spreadsheet has worked { $formula } out as { $value }. Type the result itself, or format the column as text and type { $formula } again.
problem-cell-is-error = The cell holds the spreadsheet's error { $value }. Mend its formula, or type a value.
problem-cell-uncomputed = The cell holds a formula with no saved result. Open the file in a spreadsheet program, and save it again.

# Headings of columns. Use ones that an import knows: they are listed in src/roster/words.ts.
roster-key =
    { $key ->
        [side] Side
        [count] Count
        [hidden] Hidden
        [notes] Notes
        [fullHp] Full hit points
        [weapons] Weapon
        [wields] In hand
       *[name] Name
    }
