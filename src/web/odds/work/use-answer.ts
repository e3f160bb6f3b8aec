import { useLayoutEffect, useState } from "preact/hooks";
import type { Refusable } from "../../../api/question/forecasts.js";
import type { Problem } from "../../../problem/problem.js";
import type { InputOf, Job, OutputOf } from "./jobs.js";
import type { Lane } from "./lane.js";

/** Milliseconds. Most answers come sooner, and then nothing flickers. */
const STALE_AFTER = 80;

/** An answer with the question that it answers, which is not always the present one. */
export interface Answered<Kind extends Job> {
  readonly input: InputOf<Kind>;
  readonly output: OutputOf<Kind>;
}

type Status =
  | { readonly is: "answered" | "cancelled" }
  | { readonly is: "working"; readonly share?: number }
  | { readonly is: "refused"; readonly problems: readonly Problem[] }
  | { readonly is: "failed"; readonly detail?: string };

export interface JobAnswer<Kind extends Job> {
  readonly status: Status;
  /** While the status is `working`, this is the answer to the question before. */
  readonly shown?: Answered<Kind>;
  /** It has been working for long enough that `shown` must not look current. */
  readonly isStale: boolean;
  readonly cancel: () => void;
  readonly retry: () => void;
}

interface Known<Kind extends Job> extends Pick<JobAnswer<Kind>, "status" | "shown"> {
  readonly key?: string;
}

/** Whether something has held for some milliseconds without a break. */
export function useLasting(holds: boolean, time: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    const timer = holds ? setTimeout(() => setLasted(true), time) : undefined;
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [holds]);
  return holds && hasLasted;
}

/** Asks again whenever the input changes. Without an input it asks nothing, and leaves the lane to others. */
export function useAnswer<Kind extends Job>(lane: Lane, job: Kind, input: InputOf<Kind> | false): JobAnswer<Kind> {
  const [tries, setTries] = useState(0);
  const [known, setKnown] = useState<Known<Kind>>({ status: { is: "working" } });
  const key = input ? JSON.stringify([tries, input]) : undefined;
  useLayoutEffect(() => {
    if (!input || (known.key === key && known.status.is !== "working")) return undefined;
    const onReply = ({ value, problems }: Refusable<unknown>): void => {
      if (problems) setKnown({ key, status: { is: "refused", problems } });
      else setKnown({ key, status: { is: "answered" }, shown: { input, output: value as OutputOf<Kind> } });
    };
    const order = {
      job,
      input,
      onReply,
      onProgress: (share: number): void => setKnown(({ shown }) => ({ key, shown, status: { is: "working", share } })),
      onFault: (detail?: string): void => setKnown({ key, status: { is: "failed", detail } }),
    };
    lane.want(order);
    return () => lane.drop(order);
  }, [key]);
  const status: Status = known.key === key ? known.status : { is: "working" };
  return {
    status,
    isStale: useLasting(status.is === "working", STALE_AFTER),
    shown: known.shown,
    cancel: () => {
      lane.cancel();
      setKnown({ key, status: { is: "cancelled" } });
    },
    retry: () => setTries(tries + 1),
  };
}
