import "./advice.css";
import type { VNode } from "preact";
import type { Journal } from "../../../api/tracker.js";
import { lazy } from "../../shell/lazy.js";
import { t } from "../../shell/voice.js";
import { Disclosure } from "../../ui/disclosure.js";

const Panel = lazy(async () => (await import("./panel.js")).Panel);

/** Nothing of it is downloaded or worked out until it is unfolded. */
export function Advice({ fight }: { fight: Journal }): VNode {
  return (
    <div class="advice">
      <Disclosure summary={t("web-advice")}>
        <Panel fight={fight} />
      </Disclosure>
    </div>
  );
}
