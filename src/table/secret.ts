import * as z from "zod/mini";

/** 120 bits, which are 20 characters. */
export const SECRET_BYTES = 15;

export const secretSchema = z.string().check(z.regex(/^[\w-]{20}$/));

/** `getRandomValues` is all of `crypto` that a page has over plain HTTP. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}
