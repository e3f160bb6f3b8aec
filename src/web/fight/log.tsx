import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { printLog } from "../../report/log.js";
import { LOG_FORMATS } from "../../report/markup.js";
import { Select } from "../form/labelled.js";
import { t, wordingOf } from "../shell/voice.js";
import { preference } from "../storage/preferences.js";
import { IconButton } from "../ui/button.js";
import { Chip } from "../ui/choice.js";
import { copyText } from "../ui/transfer.js";
import { LogList } from "./log-list.js";
import type { Session } from "./session.js";

const format = preference("log-format", LOG_FORMATS);

export function Log({ session }: { session: Session }): VNode {
  const { fight } = session;
  const players = useSignal(false);
  const copy = (round?: number): Promise<void> =>
    copyText(printLog(wordingOf(fight.rulebook), fight, { format: format.value, round, players: players.value }));
  return (
    <section class="log panel" aria-labelledby="log-title">
      <h2 id="log-title" class="eyebrow">
        {t("web-log")}
      </h2>
      <div class="panel-body">
        <div class="log-tools">
          <Chip isOn={players.value} onChange={(isOn) => (players.value = isOn)}>
            {t("web-log-players")}
          </Chip>
          <Select
            aria-label={t("web-log-format")}
            value={format.value}
            options={[
              { value: "text", label: t("web-log-text") },
              { value: "markdown", label: "Markdown" },
              { value: "bbcode", label: "BBCode" },
            ]}
            onChange={(chosen) => (format.value = chosen)}
          />
          <IconButton isSmall icon="copy" look="plain" label={t("web-copy-log")} onClick={() => copy()} />
        </div>
        <LogList
          fight={fight}
          players={players.value}
          roundTools={(round) => (
            <IconButton isSmall icon="copy" label={t("web-copy-round", { round })} onClick={() => copy(round)} />
          )}
        />
      </div>
    </section>
  );
}
