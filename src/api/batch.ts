import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import type { Language } from "../report/language.js";
import { attack } from "./attack.js";
import { balance } from "./balance.js";
import { dice, roll } from "./dice.js";
import { duel } from "./duel.js";
import { speaking, TohitError } from "./error.js";
import { odds } from "./odds.js";
import { type Rules, readRequest } from "./request.js";
import { rules } from "./rules.js";
import { simulate } from "./simulate.js";
import { sweep } from "./sweep.js";

export interface BatchOptions {
  /** For requests that name no language. */
  readonly lang: Language;
  /** Turns a request's `rules` into what the library takes. The command reads a path here. */
  readonly findRules: (name: string) => Rules;
}

type Request = Readonly<Record<string, unknown>>;
/** Each operation checks its own request, whatever its type claims. */
type Operation = (request: never) => object;

/** The dice functions leave stray keys to TypeScript, for speed. A request from outside has had no such check. */
function taking(keys: readonly string[], operation: Operation): Operation {
  return (request) => {
    readRequest(request, keys);
    return operation(request);
  };
}

const OPERATIONS = new Map<string, Operation>([
  ["attack", attack],
  ["odds", odds],
  ["duel", duel],
  ["simulate", simulate],
  ["sweep", sweep],
  ["balance", balance],
  ["rules", rules],
  ["dice", taking(["notation", "lang"], dice)],
  ["roll", taking(["notation", "seed", "faces", "lang"], roll)],
]);

function parseRequest(line: string): Request {
  if (line.length > LIMITS.batchLineLength) refuse("request-too-long", { limit: LIMITS.batchLineLength });
  try {
    const request: unknown = JSON.parse(line.replace(/^\uFEFF/, ""));
    if (typeof request === "object" && request !== null && !Array.isArray(request)) return request as Request;
  } catch {
    // Refused below, like any other line that is no object.
  }
  return refuse("bad-request");
}

function perform({ op, id: _, ...request }: Request, options: BatchOptions): object {
  const lang = request.lang ?? options.lang;
  return speaking(lang, () => {
    if (typeof op !== "string") refuse("missing-key", { name: "op" });
    const operation = OPERATIONS.get(op);
    if (!operation) throw new Refusal([unknownName("unknown-op", op, OPERATIONS.keys())]);
    const found = typeof request.rules === "string" ? { rules: options.findRules(request.rules) } : {};
    return operation({ ...request, ...found, lang } as never);
  });
}

/** Answers one line of the batch protocol. It never throws: the stream must go on. */
export function answerLine(line: string, options: BatchOptions): string {
  let id: string | undefined;
  let answer: object;
  try {
    const request = speaking(options.lang, () => parseRequest(line));
    id = JSON.stringify(request.id);
    answer = perform(request, options);
  } catch (error) {
    answer = {
      error:
        error instanceof TohitError
          ? { code: error.code, message: error.message }
          : { code: "internal", message: String(error) },
    };
  }
  const text = JSON.stringify(answer);
  return id === undefined ? text : `{"id":${id},${text.slice(1)}`;
}
