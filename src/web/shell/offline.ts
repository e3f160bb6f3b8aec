import { signal } from "@preact/signals";

/** `updated`: a newer version is stored, and starts once every tab of this one has closed. */
export const offlineState = signal<"unready" | "ready" | "updated">("unready");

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
  if (import.meta.env.PROD && "serviceWorker" in navigator) register(navigator.serviceWorker).catch(() => undefined);
}
