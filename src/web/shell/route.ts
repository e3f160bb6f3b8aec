import { signal } from "@preact/signals";

/** `#/rules/thac0?section=tables` is the screen `rules`, the path `["thac0"]` and a query. */
export interface Route {
  readonly screen: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function currentRoute(): Route {
  const [, address = "", query] = /^#?\/?([^?]*)(.*)$/s.exec(location.hash) ?? [];
  const [screen, ...path] = address.split("/").map(decoded);
  return { screen: screen || "fight", path, query: new URLSearchParams(query) };
}

export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

export function linkTo(...parts: readonly string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** `replace` leaves no step for the Back button. */
export function navigate(link: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", link);
  route.value = currentRoute();
}
