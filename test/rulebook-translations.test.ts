import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { attack } from "../src/api/index.js";
import { readYaml } from "../src/document/yaml.js";
import type { Encounter } from "../src/encounter/encounter.js";
import { foldName } from "../src/problem/names.js";
import type { Phrase } from "../src/problem/problem.js";
import { allSynonyms, voiceOf } from "../src/report/embedded.js";
import { exampleEncounter } from "../src/report/example-encounter.js";
import { isLanguage, LANGUAGES } from "../src/report/language.js";
import { bundledTranslation } from "../src/report/translation.js";
import { BUILT_IN } from "../src/rulebook/built-in.js";
import { builtInRulebook, loadRulebook } from "../src/rulebook/load.js";
import { flattenTranslation, labelOf, wordLabel } from "../src/rulebook/phrases.js";
import { splitSentence } from "../src/rulebook/sentence.js";
import { bundled } from "./support/rules.js";

const IDS = [...BUILT_IN.keys()];
const TRANSLATED = Object.keys(LANGUAGES)
  .filter(isLanguage)
  .filter((language) => language !== "en");

const placeholdersIn = (sentence: string) => splitSentence(sentence).filter((piece) => typeof piece !== "string");
const formulasIn = (sentence: string) => [...new Set(placeholdersIn(sentence).map(({ formula }) => formula))].sort();

/** The texts of an encounter as its file has them, before `count` numbers the names. */
function textsOf({ title, combatants }: Encounter): string[] {
  const texts = combatants.flatMap(({ name, side, notes, weapons }) => [
    name.replace(/ \d+$/, ""),
    side,
    notes,
    ...weapons.map((weapon) => weapon.name),
  ]);
  return [title, ...texts].filter((text) => text !== undefined);
}

/** The wordings, in any language, that would match more than one of these phrases. */
function ambiguousAmong(phrases: readonly Phrase[]): string[] {
  const wordings = phrases.flatMap((phrase) => [...new Set([phrase.text, ...allSynonyms(phrase)].map(foldName))]);
  return wordings.filter((wording, at) => wordings.indexOf(wording) !== at);
}

test("there is one file for each built-in rulebook and language", () => {
  const files = IDS.flatMap((id) => TRANSLATED.map((language) => `${id}.${language}.yaml`));
  expect(readdirSync("rulebooks/translations").sort()).toEqual(files.sort());
});

describe.each(IDS)("%s", (id) => {
  const rulebook = builtInRulebook(id);
  const example = bundled(id);
  const examplePhrases = textsOf(example).map((text) => ({ book: id, key: `encounter.${text}`, text }));
  const phrases = [...rulebook.phrases.values(), ...examplePhrases];

  test("has no label that fits two fields, or two options of a field", () => {
    for (const fields of [rulebook.stats, rulebook.situation, rulebook.rulings]) {
      expect(ambiguousAmong(fields.map(({ key }) => labelOf(rulebook, key)))).toEqual([]);
      for (const { key, type } of fields) {
        const options = type.kind === "word" ? [...type.words] : [];
        expect(ambiguousAmong(options.map((word) => wordLabel(rulebook, word, key)))).toEqual([]);
      }
    }
  });

  describe.each(TRANSLATED)("in %s", (language) => {
    const voice = voiceOf(language);
    const texts = flattenTranslation(readYaml(voice.pack.rulebooks.get(id) ?? ""));
    const translationOf = (phrase: Phrase) => bundledTranslation(voice.pack, phrase);

    test("has every phrase, and no other", () => {
      expect(phrases.filter((phrase) => !translationOf(phrase)).map(({ key }) => key)).toEqual([]);
      const known = new Set(phrases.flatMap(({ key }) => [key, key.replace(/\.label$/, "")]));
      expect(texts.map(([key]) => key).filter((key) => !known.has(key))).toEqual([]);
    });

    test("has the placeholders of the English sentences", () => {
      const formulas = (textOf: (phrase: Phrase) => string | undefined) =>
        Object.fromEntries(phrases.map((phrase) => [phrase.key, formulasIn(textOf(phrase) ?? "")]));
      expect(formulas(translationOf)).toEqual(formulas(({ text }) => text));
    });

    test("has a form for each kind of whole number, where a word follows a number", () => {
      const rules = new Intl.PluralRules(voice.locale);
      const kinds = new Set([1, 2, 5].map((count) => rules.select(count))).size;
      const unfit = texts.filter(([, { text }]) => {
        const placeholders = placeholdersIn(text);
        const printed = placeholders.filter(({ forms }) => forms.length === 0).map(({ formula }) => formula);
        return placeholders.some(
          ({ formula, forms }) => forms.length > 0 && forms.length !== (printed.includes(formula) ? kinds : 2),
        );
      });
      expect(unfit.map(([key]) => key)).toEqual([]);
    });

    test("writes dice with the language's letter", () => {
      const letters = texts.flatMap(([, { text }]) => text.match(/(?<!\p{L})\p{L}(?=\d)/gu) ?? []);
      expect(letters.filter((letter) => letter !== voice.text("die-letter"))).toEqual([]);
    });

    test("has an example encounter that differs only in its words", () => {
      const translated = exampleEncounter(voice, id);
      const numbers = ({ rulings, combatants }: Encounter) => [
        rulings,
        combatants.map(({ stats, weapons }) => [stats, weapons.map((weapon) => weapon.stats)]),
        combatants.map(({ side }) => combatants.findIndex((other) => other.side === side)),
      ];
      expect(textsOf(translated)).toEqual(examplePhrases.map(translationOf));
      expect(numbers(translated)).toEqual(numbers(example));
    });
  });
});

test("an example's combatants are numbered after they are translated", () => {
  const names = exampleEncounter(voiceOf("fi"), "thac0").combatants.map(({ name }) => name);
  expect(names.slice(-4)).toEqual(["Örkki 1", "Örkki 2", "Örkki 3", "Jätti"]);
});

describe("an explanation", () => {
  /** French has a no-break space before a colon. */
  const linesOf = (request: Parameters<typeof attack>[0]) =>
    attack(request).explanation.replaceAll("\u00a0", " ").split("\n  ");

  test("of attack-defence in Polish", () => {
    const lines = linesOf({
      rules: "attack-defence",
      lang: "pl",
      attacker: { name: "Dobrawa", Klasa: "Zbrojny", Poziom: 7, damage: "1k8" },
      target: { name: "Zbój", shield: 2 },
      rolls: { hit: [13], damage: [3] },
    });
    expect(lines).toEqual([
      "Dobrawa trafia. Zbój otrzymuje 3 punkty obrażeń.",
      "Obrona 2: Tarcza 2",
      "Potrzeba 13 lub mniej: Atak 15 − Obrona 2",
      "Rzut na trafienie: 13 (1k20, wpisano)",
      "Obrażenia: 3 (1k8, wpisano)",
      "Zbój: Punkty życia 10 → 7",
    ]);
  });

  test("of d12-matrix in French", () => {
    const lines = linesOf({
      rules: "d12-matrix",
      lang: "fr",
      attacker: { name: "Galaherne", attack: 4, damage: "1d6", woundBonus: 1 },
      target: { name: "Orque", attack: 3, armour: 2 },
      rolls: { hit: [3], damage: [5] },
    });
    expect(lines).toEqual([
      "Galaherne touche Orque, qui perd 4 PV.",
      "Caractéristique d'Attaque 4 contre 3 : le tableau donne 3",
      "Il faut 3 ou moins",
      "Jet pour toucher : 3 (1d12, saisi)",
      "Dégâts : 5 (1d6, saisi)",
      "Orque : Points de vie 10 → 6 (Dégâts 5 + Points additionnels pour Blessures 1 − Armure 2)",
    ]);
  });

  test("of thac0 in Finnish", () => {
    const lines = linesOf({
      rules: "thac0",
      lang: "fi",
      attacker: { name: "Aino", OHL0: 9 },
      target: { name: "Örkki", hp: 1, ac: 4 },
      rolls: { hit: [15], damage: [1] },
    });
    expect(lines).toEqual([
      "Aino osuu. Örkki saa 1 pisteen vauriota. Örkki kaatuu.",
      "Tarvitaan 5 tai enemmän: OHL0 9 − Haarniskaluokka 4",
      "Osumaheitto: 15 (1n20, syötetty)",
      "Heitto osuu haarniskaluokkaan −6 ja sitä huonompiin",
      "Vaurio: 1 (1n6, syötetty)",
      "Örkki: Osumapisteet 1 → 0",
    ]);
  });

  test("of armour-tiers in Russian", () => {
    const lines = linesOf({
      rules: "armour-tiers",
      lang: "ru",
      attacker: { name: "Стражник", damage: "4к10" },
      target: { name: "Злата", "Порядок брони": "Эпический" },
      rolls: { damage: [10, 10, 9, 6], block: [2] },
    });
    expect(lines).toEqual([
      "Стражник пробивает защиту. Злата получает 21 единицу урона.",
      "Броня 7: база 5 + Порядок брони 2",
      "Множитель 7",
      "Нанесённый урон: 35 (4к10, введено: 10, 10, 9, 6)",
      "Кубик блока: 2 (1к6, введено)",
      "Заблокированный урон 14: Кубик блока 2 × Множитель 7",
      "Злата: Здоровье 100 → 79 (Нанесённый урон 35 − Заблокированный урон 14)",
    ]);
  });

  test("of fortune-cards in Portuguese", () => {
    const lines = linesOf({
      rules: "fortune-cards",
      lang: "pt",
      attacker: { name: "Leonor", Arma: "Pistola" },
      target: { name: "Barão" },
      situation: { distance: 50 },
      rolls: { attackCard: ["KC"], defenceCard: ["2C"] },
    });
    expect(lines).toEqual([
      "Leonor obtém um Sucesso Decisivo. Barão sofre 3 pontos de dano.",
      "Carta do atacante: K♣ (digitado)",
      "Total do atacante 17: 4 (Tiro: Médio) + Carta do atacante 13",
      "Carta do defensor: 2♣ (digitado)",
      "Total do defensor 6: 4 (Atletismo: Médio) + Carta do defensor 2",
      "17 contra 6: pelo menos o dobro da defesa",
      "Barão: Saúde 5 → 2 (5 (Arma: Pistola, Ferimento Decisivo) + Distância (−2))",
      "Leonor: Tiros gastos 0 → 1",
    ]);
  });

  test.each([
    ["pl", 1, "1 punkt obrażeń"],
    ["pl", 12, "12 punktów obrażeń"],
    ["pl", 21, "21 punktów obrażeń"],
    ["pl", 22, "22 punkty obrażeń"],
    ["fr", 0, "0 point de dégâts"],
    ["fr", 2, "2 points de dégâts"],
    ["fi", 0, "0 pistettä vauriota"],
    ["fi", 21, "21 pistettä vauriota"],
    ["ru", 3, "3 единицы урона"],
    ["ru", 11, "11 единиц урона"],
    ["pt", 0, "0 ponto de dano"],
    ["pt", 2, "2 pontos de dano"],
  ] as const)("in %s counts %i damage as %s", (lang, damage, words) => {
    const [headline] = linesOf({ rules: "attack-defence", lang, attacker: { attack: 9, damage }, rolls: { hit: [5] } });
    expect(headline).toContain(` ${words}.`);
  });
});

test.each([
  ["thac0", { Luokka: "Taistelija" }, { Luokka: "Soturi" }, { class: "fighter" }],
  [
    "d12-matrix",
    { Attaque: 4, "Bonus pour toucher": 2 },
    { "Caractéristique d'Attaque": 4, "Points additionnels pour atteindre": 2 },
    { attack: 4, hitBonus: 2 },
  ],
  [
    "armour-tiers",
    { Навык: 3, "Антимагия брони": "Зачарование" },
    { "Навык или круг магии": "профессионал", "Обивка или зачарование брони": "Зачарование" },
    { skill: 3, armourWard: "enchanted" },
  ],
])("%s takes its former labels as it takes its present ones", (rules, ...ways) => {
  const shielded = rules === "armour-tiers" ? { shield: "mundane", attackKind: "magic" } : {};
  const [former, present, named] = ways.map((stats) =>
    attack({ rules, attacker: { ...stats, ...shielded }, target: { ...stats, ...shielded }, seed: "1" }),
  );
  expect([former, present]).toEqual([named, named]);
});

test("a number that has a name is told with it", () => {
  const { explanation } = attack({
    rules: "armour-tiers",
    lang: "ru",
    attacker: { skill: 3 },
    target: { shield: "mundane" },
  });
  expect(explanation).toContain("против навыка 3 (Профессионал)");
});

test("a rulebook that a fight has stored is still translated where its English has since changed", () => {
  const rules = readFileSync("test/fixtures/formats/rulebook-1.thac0.yaml", "utf8");
  expect(attack({ rules, lang: "fi", attacker: { thac0: 17 } }).explanation).toContain("OHL0 17 −");
});

test.each(["thac0", "fortune-cards", "dice-pool-soak"])(
  "%s as it was first released is still translated whole",
  (id) => {
    const { phrases } = loadRulebook({ text: readFileSync(`test/fixtures/formats/rulebook-1.${id}.yaml`, "utf8") });
    const untranslated = [...phrases.values()].filter((phrase) => !bundledTranslation(voiceOf("fi").pack, phrase));
    expect(untranslated.map(({ key }) => key)).toEqual([]);
  },
);
