import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inCodePage } from "../../test/support/files.js";
import { read } from "../../test/support/rosters.js";
import { LIMITS } from "../problem/limits.js";
import { builtInRulebook, loadRulebook } from "../rulebook/load.js";
import { COMBATANT_KEYS } from "../rulebook/rulebook.js";
import { bareWord, usualHeadings } from "./words.js";

const fixture = (name: string) => readFileSync(`test/fixtures/rosters/${name}`);
const CLEAN = fixture("clean.csv").toString();
const ENTRIES = [
  { name: "Aino", side: "heroes", count: 1, hp: 18, class: "fighter", level: 4, ac: 3, damage: "1d8+1" },
  { name: "Małgorzata", side: "heroes", count: 1, hp: 7, class: "magic-user", level: 3, ac: 9, damage: "1d4" },
  { name: "Орк", side: "foes", count: 4, hp: 5, class: "monster", ac: 6, damage: "1d6" },
];
const eachLine = (change: (cells: string[]) => string) => CLEAN.replace(/.+/g, (line) => change(line.split(",")));

describe("the same roster", () => {
  test.each([
    ["clean", CLEAN],
    ["from a European spreadsheet", fixture("excel-semicolons.csv")],
    ["pasted", CLEAN.replaceAll(",", "\t")],
    ["as UTF-16", Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le")],
    ["with a sep= line", `sep=~\n${CLEAN.replaceAll(",", "~")}`],
    ["with mixed line ends", CLEAN.replace("\n", "\r\n").replace("+1\n", "+1\r")],
    ["with spaces before its quotes", eachLine((cells) => cells.map((cell) => `"${cell}"`).join(", "))],
    ["as Excel's text formulas", CLEAN.replace(/,(\d+),/g, ',="$1",')],
    ["with its columns reversed", eachLine((cells) => cells.reverse().join(","))],
    ["in a margin of empty cells", eachLine((cells) => `,${cells},,`)],
    [
      "with a dash or n/a for an empty cell",
      CLEAN.replace(",,", ",–,")
        .replace(/damage\n/, "damage,large\n")
        .replace("+1", "+1,N/A"),
    ],
    ["as a wiki's table", eachLine((cells) => `| ${cells.join(" | ")} |`).replace("\n", "\n|:--|--:|\n")],
    ["with its headings repeated", CLEAN.replace("Орк", `${CLEAN.split("\n")[0]}\nОрк`)],
    ["with a column twice", eachLine((cells) => `${cells},${cells[3]}`)],
    ["under labels", CLEAN.replace(/.+/, "NAME:,Team,Qty.,Hit Points,class,LEVEL*,armour_class,Damage")],
  ])("%s", async (_, content) => {
    const { entries, errors, warnings } = await read(content);
    expect({ entries, errors, warnings }).toEqual({ entries: ENTRIES, errors: [], warnings: [] });
  });
});

describe("headings", () => {
  test.each([
    ["windows-1250", "Imię;Strona;Liczba;PW;Ukryty;Uwagi", "tak"],
    ["windows-1250", "IMIĘ;druzyna;ilosc;pz;ukryty;notatki", "PRAWDA"],
    ["windows-1252", "Nom;Équipe;Quantité;PV;Caché;Remarques", "oui"],
    ["windows-1252", "Nimi;Puoli;Määrä;Osumapisteet;Piilossa;Huom.", "kyllä"],
    ["windows-1251", "Имя;Сторона;Кол-во;Хиты;Скрыт;Заметки", "да"],
    ["windows-1252", "Nome;Lado;Qtd.;Pontos de vida;Oculto;Observações", "sim"],
  ])("in %s: %s", async (encoding, headings, yes) => {
    const roster = await read(inCodePage(`${headings}\nOrc;foes;2;5;${yes};big`, encoding));
    expect(roster.entries).toEqual([{ name: "Orc", side: "foes", count: 2, hp: 5, hidden: true, notes: "big" }]);
    expect([roster.encoding, roster.warnings]).toEqual([encoding, ["encoding-assumed"]]);
  });

  test("no usual heading stands for two keys, and every key has some", () => {
    const keys = new Map(usualHeadings().map(([heading, key]) => [bareWord(heading), key]));
    for (const [heading, key] of usualHeadings()) expect(keys.get(bareWord(heading)), heading).toBe(key);
    expect(new Set(keys.values())).toEqual(new Set([...COMBATANT_KEYS, "hp"]));
  });

  test("stats and options match by their translated labels, and a heading without its accents too", async () => {
    const words = new Map([
      ["stats.damage.label", "Dégâts"],
      ["words.fighter", "Guerrier"],
    ]);
    const synonyms = ({ key }: { key: string }) => (words.has(key) ? [words.get(key) ?? ""] : []);
    const { entries } = await read("nom,camp,degats,class\nA,b,1d8,GUERRIER", { synonyms });
    expect(entries).toEqual([{ name: "A", side: "b", damage: "1d8", class: "fighter" }]);
  });

  test("a rulebook's stat wins over a usual heading", async () => {
    const { entries } = await read("name,side,weapon\nA,b,sabre", { rulebook: builtInRulebook("fortune-cards") });
    expect(entries).toEqual([{ name: "A", side: "b", weapon: "sabre" }]);
  });

  test("each column that is left out or guessed at is told of", async () => {
    const { roster, warnings } = await read("Villains,side,levle,,hp,health,Damage (dice)\nA,b,3,x,5,6,1d4");
    expect(roster.entries).toEqual([{ name: "A", side: "b", hp: 5, damage: "1d4", notes: "levle: 3\nhealth: 6" }]);
    expect(warnings.toSorted()).toEqual([
      "column-assumed 1:7",
      "names-assumed 1:1",
      "outranked-column 1:6",
      "unheaded-column 2:4",
      "unknown-column 1:3",
    ]);
    expect(roster.warnings.find(({ code }) => code === "unknown-column")?.suggestion).toBe("level");
    expect(roster.columns.filter(({ meaning }) => !meaning).map(({ number }) => number)).toEqual([3, 4, 6]);
  });

  test.each([
    ["name,hp,HP\nA,1,2", "repeated-column 1:3"],
    ["Aino,18\nOrc,5", "no-headings 1:1"],
    ["side,hp\nfoes,5", "no-name-column 1:1"],
    ["name,Aino,Orc\nhp,18,5\nac,3,6", "roster-sideways 1:1"],
    ["name,hp\n", "no-rows 1:1"],
    [" \n\n", "empty-file 1:1"],
  ])("%j is refused", async (text, error) => {
    expect(await read(text)).toMatchObject({ errors: [error], entries: [] });
  });
});

describe("rows", () => {
  test("titles, remarks and totals are left out, and told of where they could be combatants", async () => {
    const { entries, warnings, roster } = await read(
      "Session 3\nBy,Aino\nname,side,hp\nHEROES\nA,b,5\nTotal,b,1\nRazem:,,6\nSee page 4\n,,12",
    );
    expect(entries.map(({ name }) => name)).toEqual(["A", "Total"]);
    expect(warnings).toEqual(["row-above-headings 2:1", "stray-row 4:1", "totals-row 7:1"]);
    expect(roster.warnings.flatMap(({ others = [] }) => others)).toEqual(["See page 4", "C9"]);
  });

  test("a list of names alone is a roster", async () => {
    expect((await read("Name\nA\nB", { side: "x" })).entries).toEqual([
      { name: "A", side: "x" },
      { name: "B", side: "x" },
    ]);
  });

  test("a repeated name is numbered", async () => {
    const { encounter, warnings } = await read("name,side,count\nOrc,a\nOrc (2),a\nOrc,a,2");
    expect(encounter?.combatants.map(({ name }) => name)).toEqual(["Orc", "Orc (2)", "Orc (3) 1", "Orc (3) 2"]);
    expect(warnings).toEqual(["renamed-row 4:1"]);
  });

  test("a row with a weapon and no name arms the combatant above", async () => {
    const { entries } = await read("name,side,weapon,damage\nA,b,Axe,1d8\n,,Bow,1d6");
    expect(entries).toEqual([
      { name: "A", side: "b", damage: "1d8", weapons: { Axe: {}, Bow: { damage: "1d6" } }, wields: "Axe" },
    ]);
    expect((await read("name,side,weapon,hp\nA,b,Axe\n,c,Bow\n,,Axe\n,,Net,3")).errors).toEqual([
      "weapon-row 3:2",
      "repeated-key 4:3",
      "weapon-sets-hp 5:3",
    ]);
  });

  test("without a side each row is its own, with a warning, unless one is chosen", async () => {
    const sides = async (text: string, side?: string) => {
      const { entries, warnings } = await read(text, { side });
      return [entries.map((entry) => entry.side), warnings];
    };
    expect(await sides("name,hp\nA,1\nB,2")).toEqual([["A", "B"], ["no-sides"]]);
    expect(await sides("name,hp,side\nA,1,x\nB,2")).toEqual([["x", "B"], ["no-side 3:1"]]);
    expect(await sides("name,hp,side\nA,1,x\nB,2,-", "y")).toEqual([["x", "y"], []]);
  });

  test("a slip in a side's name is pointed out", async () => {
    const { roster } = await read("name,side\nA,heroes\nB,Heroes\nC,heros\nD,heroes.\nE,Team A\nF,Team B\nG,foes");
    expect(roster.warnings.at(-1)).toMatchObject({
      code: "similar-sides",
      args: { side: "heros" },
      others: ["heroes."],
    });
  });
});

describe("cells", () => {
  test("hit dice as people write them", async () => {
    const { entries } = await read("name;hit dice\nA;3+1\nB;1–1\nC;1/2\nD;0,5\nE;'2 + 2");
    expect(entries.map(({ hitDice, hitDiceBonus }) => [hitDice, hitDiceBonus])).toEqual([
      [3, 1],
      [1, -1],
      [0.5, undefined],
      [0.5, undefined],
      [2, 2],
    ]);
  });

  test.each([
    "2026-01-02",
    "1/2/2026",
    "02.01.26",
    "01-02",
    "1-Jan",
    "02.янв",
    "01-févr.",
    "Jan-02",
    "2026-01-02 00:00:00",
  ])("%s is a date, not arithmetic", async (date) => {
    expect((await read(`name,hitDice,damage\nA,${date},${date}`)).errors).toEqual([
      "cell-is-date 2:2",
      "cell-is-date 2:3",
    ]);
  });

  test("a percentage is its number, where no fraction could be meant", async () => {
    const rulebook = loadRulebook({ text: "extends: thac0\nid: x\nstats: { skill: { default: 1 } }" });
    expect((await read("name,skill\nA,42 %", { rulebook })).entries[0]?.skill).toBe(42);
    expect((await read("name,hitDice\nA,50%")).errors).toEqual(["expected-number-value 2:2"]);
  });

  test("every bad one is reported at once, with its row and column", async () => {
    const { roster, errors } = await read(
      'name,count,hp,class,damage,notes\nA,x,#ЗНАЧ!,fihgter,1-3/1-3,"two\nlines"\n,1,2,elf\nB,1,7,5,elf,1d6,x\nC,0,7.5,elf,1d',
    );
    expect(errors.map((error) => error.replace(/^\S+ (5:5)/, "$1"))).toEqual([
      "expected-number-value 2:2",
      "cell-is-error 2:3",
      "unknown-option 2:4",
      "several-attacks 2:5",
      "row-without-name 3:2",
      "row-too-long 4:7",
      "bad-count 5:2",
      "not-whole 5:3",
      "5:5",
    ]);
    expect(roster.errors[2]).toMatchObject({ within: ["D2", "A", "class"], suggestion: "fighter" });
    expect([roster.encounter, roster.columns.length, roster.rows.length]).toEqual([undefined, 7, 4]);
  });

  test("a quote that never closes swallows no row", async () => {
    expect((await read('name,hp\nA,1\n"B,2\nC,3')).errors).toEqual(["broken-quotes 3:1"]);
    expect((await read('name\thp\n"Lucky" Luke\t2\nC\t3')).entries.map(({ name }) => name)).toEqual([
      '"Lucky" Luke',
      "C",
    ]);
  });
});

describe("limits", () => {
  test.each([
    ["bytes", "a".repeat(LIMITS.rosterBytes + 1)],
    ["characters", "a".repeat(LIMITS.rosterLength + 1)],
    ["rows", `name\n${"a\n".repeat(LIMITS.rosterRows)}`],
    ["columns", `name${",a".repeat(LIMITS.rosterColumns)}`],
    ["cells", `name\n${`${"a,".repeat(100)}\n`.repeat(LIMITS.rosterCells / 100)}`],
  ])("too many %s", async (what, text) => {
    expect((await read(text)).roster.errors).toMatchObject([{ code: "roster-too-large", args: { what } }]);
  });

  test("errors are capped, and warnings of one kind are one", async () => {
    const { errors, roster } = await read(`name,side,hp\n${"A,b,x\n".repeat(300)}`);
    expect(errors).toHaveLength(LIMITS.problems);
    expect(roster.warnings.map(({ code, others }) => [code, others?.length])).toEqual([["renamed-row", 298]]);
  });
});

test("a mutated roster gives combatants or errors, never both and never a fault", async () => {
  const junk = fc.string({ unit: fc.constantFrom(...",;\t|\"\n\r -+=/.%#'()0d1\0"), maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(6), junk), { maxLength: 4 }), async (edits) => {
      const text = edits.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), CLEAN);
      const { entries, errors } = await read(text);
      expect(entries.length > 0).toBe(errors.length === 0);
    }),
  );
});
