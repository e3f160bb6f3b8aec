import { computed, effect, signal, untracked } from "@preact/signals";
import type { Journal } from "../../api/tracker.js";
import { Host } from "../../table/host.js";
import {
  type FromHost,
  PROTOCOL,
  type RefusalReason,
  readJson,
  type ToHost,
  toHostSchema,
} from "../../table/protocol.js";
import { newSeating, type Seating, seatingSchema } from "../../table/seating.js";
import { openFight } from "../fight/open-fights.js";
import { recall, remember } from "../storage/preferences.js";
import { gameOf } from "./game/game.js";
import { guestVoices, voiceAmong } from "./guest-voices.js";
import { RelayLine } from "./line.js";
import { seated } from "./seated.js";

export interface OpenTable {
  readonly state: "open";
  readonly host: Host;
  readonly id: string;
  /** Where other devices can reach this computer. */
  readonly addresses: readonly string[];
}

/** This tab's part in the table. It is `unserved` if no server has ever answered for this table. */
type Hosting =
  | { readonly state: "closed" | "connecting" | "unserved" | "offline" | "elsewhere" }
  | { readonly state: "refused"; readonly reason: RefusalReason }
  | OpenTable;

/** It is set anew whenever the host changes within. */
export const hosting = signal<Hosting>({ state: "closed" });

const host = computed(() => (hosting.value.state === "open" ? hosting.value.host : undefined));

const game = computed(() => {
  const saved = openFight.value;
  if (!saved) return undefined;
  const holder = { current: () => saved.fight.value, change: (fight: Journal) => saved.change(fight) };
  return gameOf(saved.id.value, holder, voiceAmong(guestVoices.value));
});

let line: RelayLine<ToHost, FromHost> | undefined;
/** The last that this tab knew, for a browser that refuses to store it. */
let known: Seating | undefined;

/** Another tab may have hosted since this one did, so what is stored comes first. */
function currentSeating(): Seating | undefined {
  const stored = recall("table");
  return stored === undefined ? known : readJson(seatingSchema, stored);
}

function store(seating: Seating | undefined): void {
  if (seating !== known) remember("table", seating ? JSON.stringify(seating) : "");
  known = seating;
}

function hangUp(state: "closed" | "elsewhere"): void {
  line?.close();
  line = undefined;
  hosting.value = { state };
}

function startHost(seating: Seating, { table, addresses }: ToHost & { type: "hosting" }): void {
  const started: Host = new Host(seating, {
    send: (message) => line?.send(message),
    changed() {
      store(started.seating);
      hosting.value = { state: "open", host: started, id: table, addresses };
    },
  });
  started.show(game.peek());
}

/** Opens a table, or takes over the one that is open. */
export function openTable(): void {
  if (line) return;
  const fresh = currentSeating() ? undefined : newSeating();
  const seating = (): Seating => currentSeating() ?? fresh ?? newSeating();
  hosting.value = { state: "connecting" };
  line = new RelayLine({
    schema: toHostSchema,
    opening: () => ({ type: "host", protocol: PROTOCOL, key: seating().hostKey }),
    hear(message) {
      if (message.type === "hosting") startHost(seating(), message);
      else if (message.type !== "refused") host.peek()?.hear(message);
      else if (message.reason === "replaced") hangUp("elsewhere");
      else hosting.value = { state: "refused", reason: message.reason };
    },
    lose() {
      if (hosting.peek().state !== "refused") hosting.value = { state: currentSeating() ? "offline" : "unserved" };
    },
  });
}

export function closeTable(): void {
  host.peek()?.close();
  known = undefined;
  remember("table", "");
  hangUp("closed");
}

/** Stops trying for a table that never came to be. */
export function dropUnopenedTable(): void {
  if (!currentSeating()) hangUp("closed");
}

function resumeTable(): void {
  if (currentSeating()) openTable();
}

// Players are shown a change once it is saved, so a reload can't take back what they have seen.
effect(() => {
  if (!host.value || openFight.value?.saving.value === "saving") return;
  const shown = game.value;
  untracked(() => host.peek()?.show(shown));
});

effect(() => {
  const now = hosting.value;
  seated.value = now.state === "open" ? now.host.seating.seats.flatMap(({ plays }) => plays) : [];
});

// The table goes with the game master, to whichever tab they turn to.
addEventListener("focus", resumeTable);
addEventListener("storage", () => known && !currentSeating() && hangUp("closed"));
resumeTable();
