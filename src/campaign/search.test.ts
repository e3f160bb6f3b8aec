import { expect, test } from "vitest";
import { CreatureSearch } from "./search.js";

const search = new CreatureSearch(
  [
    { name: "Hobgoblin" },
    { name: "Wolf", notes: "Ridden by goblins" },
    { name: "Goblin king" },
    { name: "Cave goblin" },
    { name: "Goblin" },
    { name: "Łoś olbrzymi" },
    { name: "Ёж" },
    { name: "Will-o'-wisp" },
    { name: "7 headed hydra" },
  ],
  "en",
);

test.each([
  ["goblin", ["Goblin", "Goblin king", "Cave goblin", "Hobgoblin", "Wolf"]],
  [" KING  gob", ["Goblin king"]],
  ["los", ["Łoś olbrzymi"]],
  ["еж", ["Ёж"]],
  ["will o wisp", ["Will-o'-wisp"]],
  ["dragon", []],
])("%j finds %j, the best first", (query, names) => {
  expect(search.find(query).map(({ name }) => name)).toEqual(names);
});

test.each([
  ["8 hob", 8, "Hobgoblin"],
  ["12x wolf", 12, "Wolf"],
  ["7 head", 1, "7 headed hydra"],
  ["2 7 head", 2, "7 headed hydra"],
  ["8 hobgoblins", 8, "Hobgoblin"],
  ["3 ", 3, "7 headed hydra"],
])("%j asks for %i of %s", (query, count, name) => {
  const asked = search.findCounted(query);
  expect([asked.count, asked.found[0]?.name]).toEqual([count, name]);
});
