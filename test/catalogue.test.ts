import { readdirSync, readFileSync } from "node:fs";
import { parse, Visitor } from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/report/language.js";

const PLURALS = new Set(["zero", "one", "two", "few", "many", "other"]);

/** What a message needs from its caller, and the choices that it makes by them. */
class Needs extends Visitor {
  variables = new Set();
  messages = new Set();
  choices = new Set();
  plurals = [];

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }) {
    this.messages.add(id.name);
  }

  visitSelectExpression(node) {
    const keys = node.variants.map(({ key }) => key.name ?? key.value);
    for (const key of keys) if (!PLURALS.has(key) && !/^\d+$/.test(key)) this.choices.add(key);
    if (keys.some((key) => key !== "other" && PLURALS.has(key))) this.plurals.push(keys);
    this.genericVisit(node);
  }
}

function readLanguage(language) {
  return readdirSync(`locales/${language}`).flatMap((file) =>
    parse(readFileSync(`locales/${language}/${file}`, "utf8"), {})
      .body.filter(({ type }) => !type.endsWith("Comment"))
      .map((entry) => {
        const needs = new Needs();
        needs.visit(entry);
        return { file, id: entry.id?.name ?? entry.content, isSound: entry.type === "Message", needs };
      }),
  );
}

const english = readLanguage("en");
const sources = readdirSync("src", { recursive: true })
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
  .map((path) => readFileSync(`src/${path}`, "utf8"))
  .join("\n");

describe.each(Object.entries(LANGUAGES))("the messages in %s", (language, { locale }) => {
  const messages = readLanguage(language);

  test("parse, and each stands once, in the same file as in English", () => {
    expect(messages.filter(({ isSound }) => !isSound).map(({ id }) => id)).toEqual([]);
    const places = (all) => all.map(({ file, id }) => `${file}: ${id}`).sort();
    expect(places(messages)).toEqual(places(english));
    expect(messages.map(({ id }) => id).filter((id, at, all) => all.indexOf(id) !== at)).toEqual([]);
  });

  test("have the placeholders and the choices of the English ones", () => {
    const shapes = (all) =>
      Object.fromEntries(all.map(({ id, needs }) => [id, [[...needs.variables].sort(), [...needs.choices].sort()]]));
    expect(shapes(messages)).toEqual(shapes(english));
  });

  test("refer only to messages of their own file, since files are read one at a time", () => {
    const isBeside = (file) => (id) => messages.some((other) => other.file === file && other.id === id);
    expect(
      messages.filter(({ file, needs }) => ![...needs.messages].every(isBeside(file))).map(({ id }) => id),
    ).toEqual([]);
  });

  test("have a form for each kind of whole number, where they have plurals", () => {
    const rules = new Intl.PluralRules(locale);
    const needed = new Set([1, 2, 5].map((count) => rules.select(count)));
    // "Other" may stand for the last of them.
    const lacks = (keys) =>
      [...needed].slice(0, -1).some((form) => !keys.includes(form) && !(form === "one" && keys.includes("1")));
    expect(messages.filter(({ needs }) => needs.plurals.some(lacks)).map(({ id }) => id)).toEqual([]);
  });
});

test("every message that the source asks for exists", () => {
  const known = new Set(english.map(({ id }) => id));
  const found = (pattern, prefix) => [...sources.matchAll(pattern)].map(([, id]) => prefix + id);
  const asked = [
    ...found(/\b(?:refuse|problem|unknownName|fail)\(\s*"([a-z-]+)"/g, "problem-"),
    ...found(/\b(?:text|t)\(\s*"([a-z0-9-]+)"/g, ""),
  ];
  expect(asked.length).toBeGreaterThan(300);
  expect([...new Set(asked)].filter((id) => !known.has(id))).toEqual([]);
});

test("every message is used", () => {
  const referred = new Set(english.flatMap(({ needs }) => [...needs.messages]));
  const unused = english.filter(({ id }) => !referred.has(id) && !sources.includes(`"${id.replace(/^problem-/, "")}"`));
  expect(unused.map(({ id }) => id)).toEqual([]);
});
