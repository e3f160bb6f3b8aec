import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { loadAllWords, t } from "./voice.js";

/** A component whose code and words are downloaded when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed">();
  let isAsked = false;
  const settle = (result: FunctionComponent<Props> | "failed"): void => {
    loaded.value = result;
  };
  return (props): VNode | null => {
    if (!isAsked)
      Promise.all([load(), loadAllWords()]).then(
        ([component]) => settle(component),
        () => settle("failed"),
      );
    isAsked = true;
    const Loaded = loaded.value;
    if (Loaded !== "failed") return Loaded ? <Loaded {...props} /> : null;
    return (
      <Notice tone="danger" actions={<Button onClick={() => location.reload()}>{t("web-reload")}</Button>}>
        {t("web-load-failed")}
      </Notice>
    );
  };
}
