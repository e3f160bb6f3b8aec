import "./styles/index.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hiddenNames, type OddsQuestion, playersPart, sharedPart } from "../../api/question/question.js";
import { questionLink } from "../../encounter/link.js";
import { ShareDialog } from "../share/share-dialog.js";
import { t } from "../shell/voice.js";
import { IconButton } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { Calculator } from "./calculator.js";
import { Combat } from "./combat.js";
import { openQuestion } from "./question/sources.js";
import { asked, change } from "./question/store.js";

function QuestionDialog({ question, onClose }: { question: OddsQuestion; onClose: () => void }): VNode {
  const known = playersPart(question);
  const hidden = { names: hiddenNames(question), packWithout: known && (() => questionLink(known)) };
  return <ShareDialog kind="odds" pack={() => questionLink(sharedPart(question))} {...{ hidden, onClose }} />;
}

export function OddsScreen(): VNode | null {
  const [isSharing, setSharing] = useState(false);
  useLayoutEffect(() => void openQuestion(), []);
  if (!asked.value) return null;
  const { question } = asked.value;
  return (
    <div class="odds">
      <div class="odds-head">
        <h1>{t("web-tab-odds")}</h1>
        <div class="row">
          <Segmented
            label={t("web-odds-subject")}
            isLabelHidden
            value={question.subject}
            options={[
              { value: "combat", label: t("web-odds-subject-combat") },
              { value: "dice", label: t("web-odds-subject-dice") },
            ]}
            onChange={(subject) => change({ subject })}
          />
          <IconButton icon="link" label={t("web-share")} onClick={() => setSharing(true)} />
        </div>
      </div>
      {question.subject === "combat" ? <Combat {...asked.value} /> : <Calculator question={question} />}
      {isSharing && <QuestionDialog question={question} onClose={() => setSharing(false)} />}
    </div>
  );
}
