// The stored campaigns, as the screens use them.

import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Refusable, refusable } from "../../api/question/forecasts.js";
import { type Campaign, newCampaign, withRules } from "../../campaign/campaign.js";
import { readCampaign } from "../../campaign/file.js";
import { carriedRules, rulebookFrom } from "../../encounter/carried-rules.js";
import { type Problem, problem, Refusal } from "../../problem/problem.js";
import { problemMessage } from "../../report/problems.js";
import { wholeText } from "../../rulebook/bases.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { workingRulebooks } from "../rules/own-rulebooks.js";
import { t, voice } from "../shell/voice.js";
import { changeCampaign, storedCampaigns } from "../storage/campaigns.js";
import type { StoredCampaign } from "../storage/database.js";
import { toast } from "../ui/toast.js";

export interface OpenCampaign {
  readonly id: string;
  readonly campaign: Campaign;
  readonly rulebook: Rulebook;
}

const readings = new WeakMap<StoredCampaign, Refusable<OpenCampaign>>();

/** The same object for as long as the record stays the same. */
export function opened(record: StoredCampaign): Refusable<OpenCampaign> {
  const read = (): OpenCampaign => {
    const campaign = readCampaign(record.campaign);
    return { id: record.id, campaign, rulebook: rulebookFrom(campaign.rules) };
  };
  const reading = readings.get(record) ?? refusable(read);
  readings.set(record, reading);
  return reading;
}

/** Those that open and are not in the bin, the latest first. `undefined` until they have been read. */
export const openCampaigns = computed(() =>
  storedCampaigns.value?.flatMap((record) => (record.isDeleted ? [] : (opened(record).value ?? []))),
);

export function campaignUnder(rulebook: Rulebook, title: string, rulings: Campaign["rulings"] = {}): Campaign {
  const own = workingRulebooks.peek().find((each) => each.rulebook.source.text === rulebook.source.text);
  const sides = { party: t("web-side-party"), foes: t("web-side-foes") };
  return newCampaign({ title, rules: carriedRules(rulebook), ownRules: own?.id, rulings, sides });
}

/** Why some work with the store came to nothing. Empty if it was done. */
export async function problemsWith(work: () => Promise<unknown>): Promise<readonly Problem[]> {
  try {
    await work();
    return [];
  } catch (error) {
    if (error instanceof Refusal) return error.problems;
    if (!(error instanceof DOMException)) reportError(error);
    return [problem("not-stored")];
  }
}

/** For a tap, which has no form to show a problem in. `done` is said if it worked. */
export async function tapStore(work: () => Promise<unknown>, done?: string): Promise<void> {
  const [first] = await problemsWith(work);
  if (first) toast(problemMessage(voice.peek(), first), { tone: "danger" });
  else if (done) toast(done);
}

export function tapChange({ id }: OpenCampaign, change: (campaign: Campaign) => Campaign, done?: string): void {
  tapStore(() => changeCampaign(id, change), done);
}

/** Takes up the edits that were made to the user's own rulebook. While that has mistakes, the last good text stays. */
export function useOwnRules(open: OpenCampaign): void {
  const { ownRules } = open.campaign;
  const own = ownRules === undefined ? undefined : workingRulebooks.value.find(({ id }) => id === ownRules)?.rulebook;
  const isBehind = own !== undefined && wholeText(own.source) !== wholeText(open.rulebook.source);
  useEffect(() => {
    if (own && isBehind) tapChange(open, (campaign) => withRules(campaign, carriedRules(own)));
  }, [own, isBehind]);
}
