// The players' window shows what is stored. It asks the other tabs whether that is still the fight being played.

/** `unsaved`: the game master's tab can't store the fight. `closed`: no tab has it open. */
export type Staleness = "unsaved" | "closed";

interface Presence {
  readonly id: string;
  readonly isSaved: boolean;
}

const CHANNEL = "tohit-roll-call";
const MILLISECONDS_BETWEEN_CALLS = 1500;
/** A reload, or a busy tab, misses a call or two. */
const CALLS_MISSED = 3;

/** The tab answers when it is asked, since its own timers slow down in the background. */
export function answerRollCall(presence: () => Presence | undefined): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener("message", ({ data }: MessageEvent<Presence | string>) => {
    const own = presence();
    if (own?.id === data) channel.postMessage(own);
  });
}

export function watchStaleness(id: string, show: (staleness: Staleness | undefined) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  let missed = 0;
  let isUnsaved = false;
  channel.addEventListener("message", ({ data }: MessageEvent<Presence | string>) => {
    if (typeof data === "string" || data.id !== id) return;
    missed = 0;
    // Of several tabs, one that can't save decides.
    isUnsaved ||= !data.isSaved;
  });
  const timer = setInterval(() => {
    show(missed >= CALLS_MISSED ? "closed" : isUnsaved ? "unsaved" : undefined);
    missed++;
    isUnsaved = false;
    channel.postMessage(id);
  }, MILLISECONDS_BETWEEN_CALLS);
  return () => {
    clearInterval(timer);
    channel.close();
  };
}
