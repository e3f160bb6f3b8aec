import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Labelled, Select } from "../form/labelled.js";
import type { RulebookShelf } from "../rules/shelf.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { inheritedParts } from "./inheritance.js";
import type { Path } from "./outline.js";

interface OriginalProps {
  readonly text: string;
  readonly shelf: RulebookShelf;
  readonly onTake: (path: Path) => void;
}

/** For a house rule: the parts of the original, to copy into the text. */
export function OriginalPanel({ text, shelf, onTake }: OriginalProps): VNode | null {
  const parts = useMemo(
    () => new Map(inheritedParts(text, shelf).map((path) => [path.join(" › "), path])),
    [text, shelf],
  );
  const [chosen, choose] = useState("");
  if (parts.size === 0) return null;
  const path = parts.get(chosen);
  const options = [
    { value: "", label: t("web-editor-original-choose") },
    ...[...parts.keys()].map((value) => ({ value, label: value })),
  ];
  return (
    <Labelled label={t("web-editor-original")} note={t("web-editor-original-note")}>
      {(links) => (
        <div class="editor-original">
          <Select {...links} value={path ? chosen : ""} options={options} onChange={choose} />
          <Button disabled={!path} onClick={() => path && onTake(path)}>
            {t("web-editor-original-insert")}
          </Button>
        </div>
      )}
    </Labelled>
  );
}
