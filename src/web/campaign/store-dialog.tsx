import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Problem } from "../../problem/problem.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Problems } from "../ui/notice.js";
import { problemsWith } from "./campaigns.js";

interface Deed {
  readonly label: string;
  readonly run: () => Promise<unknown>;
}

interface StoreDialogProps extends Deed {
  readonly title: string;
  readonly onClose: () => void;
  /** It takes the place of Cancel. */
  readonly other?: Deed;
  /** The stats that would be missing. They hold the write back until they are given, or left empty on purpose. */
  readonly lacks?: () => readonly Problem[];
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** A form that ends in a write. It closes only once that has worked, so nothing that was typed is lost. */
export function StoreDialog({ title, label, run, other, lacks, onClose, isWide, children }: StoreDialogProps): VNode {
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [lacking, setLacking] = useState<readonly Problem[]>([]);
  const isWriting = useRef(false);
  const carryOut = async (work: Deed["run"]): Promise<void> => {
    if (isWriting.current) return;
    isWriting.current = true;
    const found = await problemsWith(work);
    isWriting.current = false;
    if (found.length > 0) setProblems(found);
    else onClose();
  };
  const submit = (): void => {
    const wanting = lacks?.() ?? [];
    setProblems([]);
    setLacking(wanting);
    if (wanting.length === 0) void carryOut(run);
  };
  const actions = (
    <>
      <Problems problems={[...problems, ...lacking]} />
      {lacking.length > 0 && <Button onClick={() => carryOut(run)}>{t("web-leave-empty")}</Button>}
      <Button onClick={other ? () => carryOut(other.run) : onClose}>{other?.label ?? t("web-cancel")}</Button>
      <Button type="submit" look="primary">
        {label}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title}
      isWide={isWide}
      onClose={onClose}
      onSubmit={submit}
      onInput={() => setLacking([])}
      actions={actions}
    >
      {children}
    </Dialog>
  );
}
