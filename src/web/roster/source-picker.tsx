import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../problem/limits.js";
import type { RosterSource } from "../../roster/source.js";
import { Labelled } from "../form/labelled.js";
import { t } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { toast } from "../ui/toast.js";
import { pickFiles } from "../ui/transfer.js";

interface PickerProps {
  readonly source: RosterSource | undefined;
  readonly onChange: (source: RosterSource | undefined) => void;
}

async function takeFile(files: readonly File[], onChange: PickerProps["onChange"]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (files.length > 1) toast(t("web-roster-one-file", { file: file.name }));
  try {
    // One byte too many is enough for the reader to refuse it.
    const content = new Uint8Array(await file.slice(0, LIMITS.rosterBytes + 1).arrayBuffer());
    onChange({ content, file: file.name });
  } catch {
    toast(t("web-rules-unreadable"), { tone: "danger" });
  }
}

/** Takes a file that is dropped anywhere in the window, and whatever is pasted outside a field. True during a drag. */
function useDropAndPaste(onChange: PickerProps["onChange"]): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") takeFile([...event.dataTransfer.files], onChange);
    };
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      const content = clipboardData?.getData("text/plain");
      // A spreadsheet puts a picture of the cells beside their text.
      if (!content) takeFile([...(clipboardData?.files ?? [])], onChange);
      else if (!(target instanceof Element && target.matches("input, textarea"))) onChange({ content });
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, drag, listening);
    addEventListener("paste", paste, listening);
    return () => listening.abort();
  }, [onChange]);
  return isDragging;
}

export function SourcePicker({ source, onChange, example }: PickerProps & { example: string }): VNode {
  const isDragging = useDropAndPaste(onChange);
  const pick = async (): Promise<void> => takeFile(await pickFiles({}), onChange);
  return (
    <>
      <div class={classes("roster-drop", isDragging && "is-dragging")}>
        <Icon name={source?.file === undefined ? "upload" : "table"} />
        <p>{source?.file ?? t("web-roster-drop")}</p>
        <div class="row">
          <Button isSmall onClick={pick}>
            {t("web-roster-pick")}
          </Button>
          {source?.file !== undefined && (
            <Button isSmall look="quiet" onClick={() => onChange(undefined)}>
              {t("web-roster-clear")}
            </Button>
          )}
        </div>
      </div>
      {source?.file === undefined && (
        <Labelled label={t("web-roster-paste")}>
          {(links) => (
            <textarea
              {...links}
              rows={4}
              spellcheck={false}
              autocapitalize="off"
              placeholder={example}
              value={typeof source?.content === "string" ? source.content : ""}
              onInput={({ currentTarget: { value } }) => onChange(value === "" ? undefined : { content: value })}
            />
          )}
        </Labelled>
      )}
    </>
  );
}
