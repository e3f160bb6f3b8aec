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

/** Copies, and says whether it worked. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("web-copied"));
  } catch {
    toast(t("web-copy-failed"), { tone: "danger" });
  }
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
