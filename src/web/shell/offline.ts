import { signal } from "@preact/signals";

/**
 * `unavailable`: the browser stores no app from this address, as over plain HTTP.
 * `updated`: a newer version is stored, and starts once every tab of this one has closed.
 */
export const offlineState = signal<"unavailable" | "unready" | "ready" | "updated">(
  "serviceWorker" in navigator ? "unready" : "unavailable",
);

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register("./sw.js");
  const look = (): void => {
    if (registration.active) offlineState.value = registration.waiting ? "updated" : "ready";
  };
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", look));
  await workers.ready;
  look();
}

/** Stores the whole app, in every language. Where the browser won't, the app still works online. */
export function workOffline(): void {
  if (!import.meta.env.PROD || offlineState.peek() === "unavailable") return;
  register(navigator.serviceWorker).catch(() => (offlineState.value = "unavailable"));
}
