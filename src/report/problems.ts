import { foldName, listNames } from "../problem/names.js";
import type { Arguments, Labels, Place, Problem, Saying } from "../problem/problem.js";
import type { Voice } from "./voice.js";
import { fillSentence, phraseText } from "./wording.js";

/** What someone wrote is quoted only this far. */
const LONGEST_QUOTE = 300;

/** The arguments that hold one name, which may have a label. `known` holds a list of them. */
const NAME_ARGUMENTS = new Set(["name", "action", "bonus", "card"]);

/** How a message calls something that a rulebook has named. */
type Caller = (name: string) => string;

function byLabel(voice: Voice, labels: Labels | undefined): Caller {
  return (name) => {
    const label = labels?.get(name);
    return label ? phraseText(voice, label) : name;
  };
}

/** Whoever mends a file or a command line needs the name too. */
function byLabelAndName(voice: Voice, labels: Labels | undefined): Caller {
  return (name) => {
    const label = byLabel(voice, labels)(name);
    return foldName(label) === foldName(name) ? name : `${label} (${name})`;
  };
}

function sayingText(voice: Voice, { phrase, values, labels }: Saying): string {
  const call = byLabel(voice, labels);
  const print = (value: unknown): string => (typeof value === "number" ? voice.number(value) : call(String(value)));
  return (values && fillSentence(voice, phrase, values, print)) ?? phraseText(voice, phrase);
}

function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function argumentText(voice: Voice, name: string, value: Arguments[string], call: Caller): string | number {
  if (typeof value !== "string") return typeof value === "number" ? value : sayingText(voice, value);
  const text = shortened(value);
  if (name === "known") return text.split(", ").map(call).join(", ");
  if (name === "dice" || name === "die") return voice.dice(text);
  return NAME_ARGUMENTS.has(name) ? call(text) : text;
}

/** `file:line:column`, which editors and terminals turn into a link. */
function placeText({ file, line, column }: Place): string {
  return [...(file === undefined ? [] : [file]), line, column].join(":");
}

function messageOf(voice: Voice, { code, args, within = [], suggestion, note, others }: Problem, call: Caller): string {
  const worded = Object.entries(args).map(([name, value]) => [name, argumentText(voice, name, value, call)]);
  const sentences = [
    voice.text(`problem-${code}`, Object.fromEntries(worded)),
    ...(suggestion === undefined ? [] : [voice.text("did-you-mean", { suggestion: call(suggestion) })]),
    ...(note ? [sayingText(voice, note)] : []),
    ...(others
      ? [
          voice.text("same-for-others", {
            count: others.length,
            others: listNames([...new Set(others)].map(shortened)),
          }),
        ]
      : []),
  ].join(" ");
  return within.length > 0
    ? voice.text("about-subject", { subject: within.map(shortened).map(call).join(" › "), text: sentences })
    : sentences;
}

/** For a screen: the subject, the cause and the likely fix, by their labels and without the place. */
export function problemMessage(voice: Voice, problem: Problem): string {
  return messageOf(voice, problem, byLabel(voice, problem.labels));
}

/** For a terminal or a program: the same with its place, and with each name after its label. */
export function problemText(voice: Voice, problem: Problem): string {
  const message = messageOf(voice, problem, byLabelAndName(voice, problem.labels));
  return problem.place ? `${placeText(problem.place)}: ${message}` : message;
}
