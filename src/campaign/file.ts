// Browsers and backups hold these shapes: a change here is a change of their format.
import * as z from "zod/mini";
import type { CombatantData } from "../encounter/write-encounter.js";
import { refuse } from "../problem/problem.js";
import type { Campaign } from "./campaign.js";

const CAMPAIGN_FORMAT = 1;

/** The rest of a creature is checked when it is read, against the rules of that day. */
const creatureSchema = z.custom<CombatantData>((value) => typeof (value as CombatantData | null)?.name === "string");

const groupSchema = z.object({
  name: z.string(),
  count: z.int().check(z.positive()),
  hidden: z.boolean(),
  side: z.optional(z.string()),
  own: z.optional(creatureSchema),
});
const encounterSchema = z.object({
  id: z.int(),
  title: z.string(),
  groups: z.array(groupSchema),
  rollsHp: z.boolean(),
});
const cardsSchema = z.array(z.string());
const pilesSchema = z.partial(
  z.object({ hands: z.record(z.string(), cardsSchema), shared: cardsSchema, discards: cardsSchema }),
);
const binnedKeys = { id: z.int(), deletedAt: z.number() };

const campaignSchema = z.object({
  title: z.string(),
  rules: z.union([z.string(), z.array(z.string())]),
  ownRules: z.optional(z.string()),
  rulings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  sides: z.object({ party: z.string(), foes: z.string() }),
  party: z.array(creatureSchema),
  absent: z.array(z.string()),
  bestiary: z.array(creatureSchema),
  encounters: z.array(encounterSchema),
  cards: z.optional(z.record(z.string(), pilesSchema)),
  carried: z.array(z.string()),
  bin: z.array(
    z.union([
      z.object({ ...binnedKeys, from: z.enum(["party", "bestiary"]), creature: creatureSchema }),
      z.object({ ...binnedKeys, from: z.literal("encounters"), encounter: encounterSchema }),
    ]),
  ),
  nextId: z.int(),
});

/** A campaign as it is stored. Only `readCampaign` knows what else it holds. */
export interface CampaignData extends Pick<Campaign, "title" | "ownRules"> {
  readonly format: number;
}

export function campaignData(campaign: Campaign): CampaignData {
  return { format: CAMPAIGN_FORMAT, ...campaign };
}

/** Refuses anything but a sound campaign of a format that this release knows. */
export function readCampaign(data: CampaignData): Campaign {
  if (data.format !== CAMPAIGN_FORMAT)
    refuse("unknown-format", { format: String(data.format), newest: CAMPAIGN_FORMAT });
  const { data: campaign, error } = campaignSchema.safeParse(data);
  return campaign ?? refuse("campaign-damaged", { title: data.title, part: error?.issues[0]?.path.join(".") ?? "" });
}
