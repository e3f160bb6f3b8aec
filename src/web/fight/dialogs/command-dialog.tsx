import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type FightCommand, type Journal, perform } from "../../../api/tracker.js";
import { type Problem, refuse } from "../../../problem/problem.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Problems } from "../../ui/notice.js";
import { problemsIn, type Session } from "../session.js";

export function typedName(text: string): string {
  return text.trim() || refuse("empty-name");
}

interface Choice {
  readonly label: string;
  /** Does the work itself, or gives the command that does, after which the dialog closes. */
  readonly run: () => FightCommand | undefined;
}

interface CommandDialogProps extends Choice {
  readonly session: Session;
  readonly title: string;
  /** A second way to use the same form. */
  readonly other?: Choice;
  /** What the command would leave wanting. It then waits until the user mends that, or insists. */
  readonly lacks?: (after: Journal) => readonly Problem[];
  readonly onClose?: () => void;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** A form that ends in a command. A refusal leaves it open, with the problems above its buttons. */
export function CommandDialog(props: CommandDialogProps): VNode {
  const { session, title, label, run, other, lacks, isWide, onClose = session.close, children } = props;
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [lacking, setLacking] = useState<readonly Problem[]>([]);
  const carryOut = (choice: Choice["run"], isInsisted = false): void => {
    setLacking([]);
    const found = problemsIn(() => {
      const command = choice();
      if (!command) return;
      const wanting = lacks && !isInsisted ? lacks(perform(session.fight, command)) : [];
      if (wanting.length > 0) return setLacking(wanting);
      session.perform(command);
      session.close();
    });
    setProblems(found);
  };
  const actions = (
    <>
      <Problems problems={[...problems, ...lacking]} />
      {lacking.length > 0 && <Button onClick={() => carryOut(run, true)}>{t("web-leave-empty")}</Button>}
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
      onSubmit={() => carryOut(run)}
      onInput={() => setLacking([])}
      actions={actions}
    >
      {children}
    </Dialog>
  );
}
