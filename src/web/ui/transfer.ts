// Text on its way into and out of the app.
import { t } from "../shell/voice.js";
import { toast } from "./toast.js";

const LONGEST_FILE_NAME = 60;
/** Time for the browser to begin reading a download. */
const DOWNLOAD_GRACE = 60_000;

/** "Orcs at the ford" and "yaml" give `orcs-at-the-ford.yaml`. */
export function fileNameOf(title: string, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["tohit"];
  return `${[...words.join("-")].slice(0, LONGEST_FILE_NAME).join("")}.${ending}`;
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE);
}

/** The old way, which is the only one over plain HTTP. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Copies, and says whether it worked. */
export async function copyText(text: string): Promise<void> {
  if (await copy(text)) toast(t("web-copied"));
  else toast(t("web-copy-failed"), { tone: "danger" });
}

/** Call it from a tap. Empty if the user chose nothing. */
export function pickFiles(options: { readonly accept?: string; readonly multiple?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) input.addEventListener(event, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}

export async function pickFile(accept = ""): Promise<File | undefined> {
  return (await pickFiles({ accept }))[0];
}
