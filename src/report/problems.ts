import type { Arguments, Place, Problem, Saying } from "../problem/problem.js";
import type { Voice } from "./voice.js";
import { fillSentence, phraseText } from "./wording.js";

/** What someone wrote is quoted only this far. */
const LONGEST_QUOTE = 300;

function sayingText(voice: Voice, { phrase, values }: Saying): string {
  const print = (value: unknown): string => (typeof value === "number" ? voice.number(value) : String(value));
  return (values && fillSentence(voice, phrase, values, print)) ?? phraseText(voice, phrase);
}

function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function argumentText(voice: Voice, name: string, value: Arguments[string]): string | number {
  if (typeof value !== "string") return typeof value === "number" ? value : sayingText(voice, value);
  return name === "dice" || name === "die" ? voice.dice(shortened(value)) : shortened(value);
}

/** `file:line:column`, which editors and terminals turn into a link. */
function placeText({ file, line, column }: Place): string {
  return [...(file === undefined ? [] : [file]), line, column].join(":");
}

/** The subject, the cause and the likely fix, without the place. */
export function problemMessage(voice: Voice, { code, args, within = [], suggestion, note }: Problem): string {
  const worded = Object.entries(args).map(([name, value]) => [name, argumentText(voice, name, value)]);
  const sentences = [
    voice.text(`problem-${code}`, Object.fromEntries(worded)),
    ...(suggestion === undefined ? [] : [voice.text("did-you-mean", { suggestion })]),
    ...(note ? [sayingText(voice, note)] : []),
  ].join(" ");
  return within.length > 0
    ? voice.text("about-subject", { subject: within.map(shortened).join(" › "), text: sentences })
    : sentences;
}

export function problemText(voice: Voice, problem: Problem): string {
  const message = problemMessage(voice, problem);
  return problem.place ? `${placeText(problem.place)}: ${message}` : message;
}
