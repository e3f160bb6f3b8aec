import { secretSchema } from "./secret.js";

export interface Invitation {
  readonly table: string;
  readonly invitation: string;
}

/** The secrets stand after the `#`, which a browser sends to no server and no proxy. */
export function invitationLink(app: string, { table, invitation }: Invitation): string {
  return new URL(`play.html#${table}.${invitation}.1`, app).href;
}

/** The closing number is the link's version. It also keeps a chat program from taking a final dash for punctuation. */
export function readInvitation(hash: string): Invitation | undefined {
  const [table = "", invitation = "", version] = hash.replace(/^#/, "").split(".");
  const isWhole = version === "1" && [table, invitation].every((part) => secretSchema.safeParse(part).success);
  return isWhole ? { table, invitation } : undefined;
}
