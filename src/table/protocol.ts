// What passes over the socket, as JSON. The host is the game master's tab, and a guest is one player's device.
import * as z from "zod/mini";
import { TABLE_LIMITS } from "./limits.js";
import { answerSchema, nameSchema } from "./question.js";
import { secretSchema } from "./secret.js";
import { seatViewSchema } from "./view.js";

export const PROTOCOL = 1;
/** Under the app's address. */
export const SOCKET_PATH = "table";
/** Milliseconds between the relay's signs of life. It keeps the time, since a tab in the background can't. */
export const BEAT = 5_000;

const typed = <const Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<Shape & { type: z.ZodMiniLiteral<Type> }> => z.object({ ...shape, type: z.literal(type) });

const language = z.string().check(z.maxLength(35));
const guest = z.int();

/** Why the host sends a guest away. */
const dismissalSchema = z.enum(["not-invited", "removed", "closed", "table-full"]);

/** Why a socket is closed. */
const refusalSchema = z.enum([
  ...dismissalSchema.options,
  "no-host",
  "replaced",
  "server-full",
  "other-version",
  "malformed",
  "too-large",
  "too-fast",
]);

const arrival = { invitation: secretSchema, key: secretSchema, language };

/** Any release can read this much of another's first message. */
export const versionedSchema = z.object({ protocol: z.int() });

/** The first message of a socket. A table is named by the hash of its host's key, so its guests can't host it. */
export const openingSchema = z.discriminatedUnion("type", [
  typed("host", { protocol: z.int(), key: secretSchema }),
  typed("join", { protocol: z.int(), table: secretSchema, ...arrival }),
]);

export const fromGuestSchema = z.discriminatedUnion("type", [
  /** Asking for no characters gives up those that the seat has. */
  typed("ask-for", {
    name: z.string().check(z.maxLength(TABLE_LIMITS.playerName)),
    characters: z.array(nameSchema).check(z.maxLength(TABLE_LIMITS.characters)),
  }),
  /** `to` is the id of the view that held the question. */
  typed("answer", { to: secretSchema, answer: answerSchema }),
  /** Takes back an action that waits for approval. */
  typed("take-back", {}),
  typed("speak", { language }),
  typed("earlier-log", {}),
]);

const toldSchemas = [
  typed("view", { id: secretSchema, view: seatViewSchema }),
  typed("word", { word: z.enum(["not-let-in", "too-late", "not-offered", "not-approved"]) }),
  /** The rules refuse an answer. */
  typed("problem", { text: z.string() }),
] as const;

const fromRelaySchemas = [typed("beat", {}), typed("refused", { reason: refusalSchema })] as const;

export const toGuestSchema = z.discriminatedUnion("type", [...toldSchemas, ...fromRelaySchemas]);

export const fromHostSchema = z.discriminatedUnion("type", [
  typed("tell", { guest, message: z.discriminatedUnion("type", toldSchemas) }),
  typed("dismiss", { guest, reason: dismissalSchema }),
]);

export const toHostSchema = z.discriminatedUnion("type", [
  /** `addresses` are those at which other devices can reach the app. */
  typed("hosting", { table: secretSchema, addresses: z.array(z.string()) }),
  typed("arrived", { guest, ...arrival }),
  typed("said", { guest, message: fromGuestSchema }),
  typed("left", { guest }),
  ...fromRelaySchemas,
]);

export type Dismissal = z.infer<typeof dismissalSchema>;
export type RefusalReason = z.infer<typeof refusalSchema>;
export type Opening = z.infer<typeof openingSchema>;
export type FromGuest = z.infer<typeof fromGuestSchema>;
export type ToGuest = z.infer<typeof toGuestSchema>;
export type FromHost = z.infer<typeof fromHostSchema>;
export type ToHost = z.infer<typeof toHostSchema>;
export type Arrival = ToHost & { type: "arrived" };
export type Told = (FromHost & { type: "tell" })["message"];

/** `undefined` unless the text is JSON that fits. Fields that the schema doesn't list are left out. */
export function readJson<T>(schema: z.ZodMiniType<T>, text: string | undefined): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text ?? "")).data;
  } catch {
    return undefined;
  }
}
