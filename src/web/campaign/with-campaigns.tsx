import "./campaign.css";
import type { ComponentChildren } from "preact";
import { openCampaigns } from "./campaigns.js";

/** Draws nothing until the campaigns have been read. */
export function WithCampaigns({ children }: { children: ComponentChildren }): ComponentChildren {
  return openCampaigns.value && children;
}
