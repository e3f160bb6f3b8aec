import type { VNode } from "preact";
import type { Problem } from "../../../problem/problem.js";
import { t, voice } from "../../shell/voice.js";
import { IconButton } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { Problems } from "../../ui/notice.js";
import { Notes } from "../charts/section.js";
import { asked, change } from "../question/store.js";
import { pinDetails, pinTitle } from "./pin-text.js";

interface PinNoteProps {
  /** The pinned result in words, where the view has such. */
  readonly sentence?: string;
  /** Why the pin has no result in this view. */
  readonly problems?: readonly Problem[];
}

/** Whose the pinned figures are, as a heading that can stand alone in a file. */
export function pinHeading(): string {
  const { pin, lineup, view } = asked.value?.question ?? {};
  return t("web-odds-pinned-sentence", {
    sentence: pin && lineup && view ? pinTitle(voice.value, pin, lineup, view) : "",
  });
}

/** Says what was pinned. Nothing, if nothing is. */
export function PinNote({ sentence, problems = [] }: PinNoteProps): VNode | null {
  const question = asked.value?.question;
  if (!question?.pin) return null;
  return (
    <div class="odds-pin">
      <Icon name="pin" />
      <div>
        <p>{pinHeading()}</p>
        {sentence && <p>{sentence}</p>}
        <Notes notes={pinDetails(voice.value, question.pin, question.lineup, question.view)} />
        <Problems problems={problems} />
      </div>
      <IconButton isSmall icon="close" label={t("web-odds-unpin")} onClick={() => change({ pin: undefined })} />
    </div>
  );
}
