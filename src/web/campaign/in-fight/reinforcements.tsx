import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../fight/session.js";
import { linkTo, navigate } from "../../shell/route.js";
import { t } from "../../shell/voice.js";
import { Dialog } from "../../ui/dialog.js";
import { areKindred } from "../campaign-choice.js";
import { openCampaigns } from "../campaigns.js";

/** Leads to the bestiary of the fight's campaign. A quick fight has none, so it asks if several would do. */
export function Reinforcements({ session }: { session: Session }): VNode | null {
  const { saved, fight, close } = session;
  const all = openCampaigns.value;
  const own = all?.find(({ id }) => id === saved.campaign);
  const offered = own ? [own] : all?.filter(({ rulebook }) => areKindred(rulebook, fight.rulebook));
  const links = offered?.map(({ id, campaign }) => ({
    title: campaign.title,
    href: `${linkTo("campaign", id, "encounter")}?${new URLSearchParams({ fight: saved.id.value })}`,
  }));
  const only = links?.length === 1 ? links[0]?.href : undefined;
  useLayoutEffect(() => {
    if (only) navigate(only);
  }, [only]);
  if (!links || only) return null;
  return (
    <Dialog title={t("web-add-bestiary")} onClose={close}>
      {links.length === 0 && <p>{t("web-campaign-none-kindred")}</p>}
      {(links.length > 0 ? links : [{ title: t("web-campaigns"), href: linkTo("campaigns") }]).map(
        ({ title, href }) => (
          <a key={href} class="button" href={href}>
            {title}
          </a>
        ),
      )}
    </Dialog>
  );
}
