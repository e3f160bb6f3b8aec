import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Campaign, readUnder } from "../../campaign/campaign.js";
import { stocked, withSides } from "../../campaign/prepared.js";
import { carriedRules } from "../../encounter/carried-rules.js";
import { changedSettings } from "../../encounter/write-encounter.js";
import { foldName } from "../../problem/names.js";
import { refuse } from "../../problem/problem.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { typedName } from "../fight/dialogs/command-dialog.js";
import { draftFrom } from "../form/draft.js";
import { FieldsForm } from "../form/fields-form.js";
import { SelectField, TextField } from "../form/labelled.js";
import { exampleEncounter } from "../rules/lineage.js";
import { type RulebookChoice, rulebookChoices } from "../rules/rulebook-choices.js";
import { linkTo, navigate } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { addCampaign, changeCampaign } from "../storage/campaigns.js";
import { Switch } from "../ui/choice.js";
import { campaignUnder, type OpenCampaign } from "./campaigns.js";
import { StoreDialog } from "./store-dialog.js";

export function NewCampaignDialog({ onClose }: { onClose: () => void }): VNode {
  const choices = rulebookChoices();
  const [title, setTitle] = useState("");
  const [rules, setRules] = useState("");
  const [isStocked, setStocked] = useState(false);
  const { value, rulebook } = choices.find((each) => each.value === rules) ?? (choices[0] as RulebookChoice);
  const example = exampleEncounter(rulebook);
  const found = async (): Promise<void> => {
    const empty = campaignUnder(rulebook, title.trim() || t("web-campaign-untitled"));
    const id = await addCampaign(isStocked && example ? stocked(empty, example) : empty);
    navigate(linkTo("campaign", id, isStocked && example ? "encounters" : "party"));
  };
  return (
    <StoreDialog title={t("web-campaign-new")} label={t("web-campaign-create")} run={found} onClose={onClose}>
      <TextField
        label={t("web-title")}
        placeholder={t("web-campaign-untitled")}
        autofocus
        value={title}
        onChange={setTitle}
      />
      <SelectField label={t("web-roster-rules")} value={value} options={choices} onChange={setRules} />
      {example && (
        <Switch isOn={isStocked} onChange={setStocked}>
          {t("web-campaign-stock")}
        </Switch>
      )}
    </StoreDialog>
  );
}

function rulingsIn(rulebook: Rulebook, typed: ReadonlyMap<string, string>): Campaign["rulings"] {
  const known = [...typed].filter(([name]) => rulebook.rulings.some((field) => field.name === name));
  const { rulings } = readUnder({ rules: carriedRules(rulebook), rulings: Object.fromEntries(known) }, []);
  return changedSettings(rulebook.rulings, rulings);
}

export function SettingsDialog({ open, onClose }: { open: OpenCampaign; onClose: () => void }): VNode {
  const { id, campaign } = open;
  const offered = rulebookChoices();
  const isPresent = ({ value }: RulebookChoice): boolean => value === (campaign.ownRules ?? campaign.rules);
  // Rules that came with a fight, or whose rulebook has been deleted, are in no list.
  const present = offered.find(isPresent) ?? {
    value: "",
    label: wordingOf(open.rulebook).title,
    rulebook: open.rulebook,
  };
  const choices = offered.includes(present) ? offered : [present, ...offered];
  const [title, setTitle] = useState(campaign.title);
  const [rules, setRules] = useState(present.value);
  const [sides, setSides] = useState(campaign.sides);
  const [draft, setDraft] = useState(draftFrom(campaign.rulings));
  const { rulebook } = choices.find(({ value }) => value === rules) ?? present;
  const save = async (): Promise<void> => {
    const { ownRules } = rules === present.value ? campaign : campaignUnder(rulebook, "");
    const named = { party: typedName(sides.party), foes: typedName(sides.foes) };
    if (foldName(named.party) === foldName(named.foes)) refuse("sides-alike");
    const changes = {
      title: typedName(title),
      rules: carriedRules(rulebook),
      ownRules,
      rulings: rulingsIn(rulebook, draft),
    };
    await changeCampaign(id, (before) => ({ ...withSides(before, named), ...changes }));
  };
  return (
    <StoreDialog title={t("web-campaign-settings")} label={t("web-save")} run={save} onClose={onClose}>
      <TextField label={t("web-title")} value={title} onChange={setTitle} />
      <SelectField
        label={t("web-roster-rules")}
        note={t("web-campaign-rules-note")}
        value={rules}
        options={choices}
        onChange={setRules}
      />
      <div class="one-column">
        <FieldsForm rulebook={rulebook} fields={rulebook.rulings} draft={draft} onChange={setDraft} />
      </div>
      <div class="fields is-paired">
        <TextField label={t("web-party")} value={sides.party} onChange={(party) => setSides({ ...sides, party })} />
        <TextField
          label={t("web-campaign-foes")}
          value={sides.foes}
          onChange={(foes) => setSides({ ...sides, foes })}
        />
      </div>
    </StoreDialog>
  );
}
