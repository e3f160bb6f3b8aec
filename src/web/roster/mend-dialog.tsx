import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { problemMessage } from "../../report/problems.js";
import type { Column } from "../../roster/columns.js";
import { addressOf, cellAt, type Row } from "../../roster/grid.js";
import type { Roster } from "../../roster/read-roster.js";
import { TextField } from "../form/labelled.js";
import { t, voice } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Switch } from "../ui/choice.js";
import { Dialog } from "../ui/dialog.js";
import { type Choosing, withMending } from "./choices.js";
import { shortened } from "./labels.js";

interface MendProps extends Choosing {
  readonly roster: Roster;
  readonly row: Row;
  readonly column: Column;
  readonly onClose: () => void;
}

export function MendDialog({ roster, row, column, choices, onChange, onClose }: MendProps): VNode {
  const textIn = (each: Row): string => cellAt(each, column.number)?.text ?? "";
  const written = textIn(row);
  const [text, setText] = useState(written.replaceAll("\n", " "));
  const [isForAll, setForAll] = useState(false);
  const alike = roster.rows.filter((other) => textIn(other) === written);
  const error = roster.rowErrors.find(({ place }) => place?.line === row.number && place.column === column.number);
  const name = cellAt(row, roster.columns.find(({ meaning }) => meaning === "name")?.number)?.text;
  const address = addressOf({ line: row.number, column: column.number });
  const save = (): void => {
    onChange(withMending(choices, isForAll ? alike : [row], column.number, text));
    onClose();
  };
  return (
    <Dialog
      title={name ? `${address} · ${shortened(name)}` : address}
      onClose={onClose}
      onSubmit={save}
      actions={
        <Button look="primary" type="submit">
          {t("web-save")}
        </Button>
      }
    >
      <TextField
        label={column.heading || address}
        note={error ? problemMessage(voice.value, { ...error, within: undefined }) : t("web-roster-mend-note")}
        value={text}
        autofocus
        onChange={setText}
      />
      {alike.length > 1 && (
        <Switch isOn={isForAll} onChange={setForAll}>
          {t("web-roster-mend-all", { count: alike.length })}
        </Switch>
      )}
    </Dialog>
  );
}
