import type { CombatantKey } from "../encounter/read-combatant.js";
import { foldName } from "../problem/names.js";

// What people head their columns with: English, Polish, French, Finnish, Russian and Portuguese, a line each.
// `hp` is here because every rulebook has it. A rulebook's own names and labels win over all of these.
const HEADINGS: Record<CombatantKey | "hp", string> = {
  name: `names, combatant, character, character name, creature, monster, npc, pc, who,
    imię, nazwa, imię postaci, postać, walczący, uczestnik, potwór, stwór,
    nom, nom du personnage, personnage, combattant, créature, monstre, pnj,
    nimi, hahmo, hahmon nimi, taistelija, olento, hirviö,
    имя, название, имя персонажа, персонаж, боец, участник, существо, монстр,
    nome, nome do personagem, personagem, combatente, criatura, monstro`,
  side: `team, faction, party, group, allegiance,
    strona, drużyna, frakcja, grupa, obóz,
    camp, côté, équipe, groupe,
    puoli, osapuoli, joukkue, ryhmä,
    сторона, команда, фракция, группа, отряд,
    lado, equipa, equipe, time, facção, grupo`,
  count: `quantity, qty, amount, how many, number, number appearing, no, no appearing, #, nr,
    liczba, ilość, liczebność, sztuk, szt, ile,
    nombre, quantité, qté, nb, effectif,
    määrä, lukumäärä, lkm, kpl,
    количество, кол-во, число, численность,
    quantidade, qtd, qtde, quantos`,
  hidden: `secret, concealed,
    ukryty, ukryta, ukryte, ukryci,
    caché, cachée, masqué,
    piilossa, piilotettu,
    скрыт, скрытый, скрыто, спрятан,
    oculto, oculta, escondido`,
  notes: `note, comment, comments, remarks, description,
    notatki, notatka, uwagi, komentarz, opis,
    remarque, remarques, commentaire, commentaires,
    muistiinpanot, huomiot, huomautukset, huom, kommentti, lisätiedot, kuvaus,
    заметки, примечание, примечания, комментарий, описание,
    notas, nota, observações, obs, anotações, comentários, descrição`,
  fullHp: `max hp, hp max, maximum hp, max hit points, maximum hit points, full hit points,
    maks pw, pw maks, max pw, pełne pw, pełne pż, maksymalne punkty wytrzymałości,
    pv max, max pv, points de vie max, points de vie maximum,
    täydet osumapisteet, enimmäisosumapisteet, max op,
    макс хп, макс оз, максимум хитов, полные хиты, полное здоровье,
    pv máximos, pontos de vida máximos`,
  weapons: `weapon,
    broń, bronie,
    arme, armes,
    ase, aseet,
    оружие,
    arma, armas`,
  wields: `wielded, in hand, weapon in hand,
    w ręku, w dłoni,
    en main, arme en main,
    kädessä,
    в руках, в руке,
    em mãos, na mão, empunha`,
  hp: `hit points, health, current hp, hp current,
    pw, pż, punkty wytrzymałości, punkty życia, zdrowie,
    pv, pdv, points de vie, santé,
    op, kp, osumapisteet, kestopisteet, elämäpisteet,
    хп, оз, хиты, здоровье, очки здоровья,
    pontos de vida, vida, saúde`,
};

/** Headings that can mean something else, or more, than the key that they are listed for. */
const SPECIAL = {
  rowNumber: bareWords("number, no, #, nr"),
  currentHp: bareWords("current hp, hp current"),
  hpDice: bareWords("hit dice, hd, hp dice, hit points dice, hit point dice, hit points roll, hp roll, hp formula"),
};

const TOTALS = `total, totals, grand total, subtotal, sum, average,
  razem, suma, łącznie, ogółem, średnia,
  totaux, total général, sous-total, somme, moyenne,
  yhteensä, yht, summa, keskiarvo,
  итого, итог, всего, сумма, среднее,
  totais, total geral, soma, média`;

/** A word without its accents and punctuation, as well as its case and spacing. */
export function bareWord(text: string): string {
  const bare = foldName(text)
    .normalize("NFD")
    .replace(/[\p{M}\p{P}]/gu, "")
    .replaceAll("ł", "l");
  return bare === "" && text.includes("#") ? "#" : bare;
}

function listed(words: string): string[] {
  return words.split(",").map((word) => word.trim());
}

function bareWords(words: string): Set<string> {
  return new Set(listed(words).map(bareWord));
}

/** Each usual heading with the key that it stands for. */
export function usualHeadings(): [heading: string, key: CombatantKey | "hp"][] {
  return (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).flatMap((key) =>
    [key, ...listed(HEADINGS[key])].map((heading): [string, typeof key] => [heading, key]),
  );
}

const TOTAL_WORDS = bareWords(TOTALS);

export function isTotalWord(text: string): boolean {
  return TOTAL_WORDS.has(bareWord(text));
}

export function isHeadingOf(kind: keyof typeof SPECIAL, heading: string): boolean {
  return SPECIAL[kind].has(bareWord(heading));
}
