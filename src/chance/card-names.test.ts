import { expect, test } from "vitest";
import { attack } from "../api/attack.js";

function cardLine(attackCard: string[], more = {}): string | undefined {
  const { explanation } = attack({ rules: "fortune-cards", rolls: { attackCard }, seed: "1", ...more });
  return explanation.split("\n")[1]?.replace(/^.*?: | \(.*/g, "");
}

test.each([
  ["KC", "K♣"],
  ["k♣\ufe0f", "K♣"],
  ["♥10", "10♥"],
  ["K de copas", "K♥"],
  ["K paus", "K♣"],
  ["q of spades", "Q♠"],
  ["R de trefle", "K♣"],
  ["ruutu 7", "7♦"],
  ["Т пик", "A♠"],
  ["W karo", "J♦"],
  ["JOKER", "Joker"],
  ["curinga", "Joker"],
  ["Джокер", "Joker"],
])("%s is %s, whole or split at its spaces", (typed, face) => {
  expect([cardLine([typed]), cardLine(typed.split(" "))]).toEqual([face, face]);
});

test("a hand may mix the ways, and the joker has its name in the user's language", () => {
  const more = { situation: { attackCards: 3 }, lang: "pt" };
  expect(cardLine(["2", "de", "ouros", "JOKER", "AS"], more)).toBe("2♦, Curinga, A♠");
});

test.each([
  ["{ C: copas, P: paus }", "KC", "K♥"],
  ["{ C: copas, P: paus }", "K♣", "K♣"],
  ["{ C: cups, S: swords }", "KC", "KC"],
  ["{ C: cups, S: swords }", "K swords", "KS"],
  ["{ C: black, H: red }", "K♥", "KH"],
])("with the suits %s, %s is %s", (suits, typed, face) => {
  const rules = `decks: { pack: { ranks: { K: 13, Q: 12 }, suits: ${suits} } }
actions: { attack: { rolls: { attackCard: draw(pack) }, outcomes: { hit: { effects: target.hp -= attackCard.value } } } }`;
  expect(cardLine([typed], { rules })).toBe(face);
});

test("a card that is played twice is named by its symbol", () => {
  expect(() => cardLine(["KH", "K♥"], { situation: { attackCards: 2 } })).toThrow("K♥");
});
