import type { VNode } from "preact";
import { BUILT_IN, SYSTEMS } from "../../../rulebook/built-in.js";
import { coverOf } from "../../../rulebook/cover.js";
import { workingRulebooks } from "../../rules/own-rulebooks.js";
import { BuiltInCard, SystemCard } from "./system-card.js";

export function MoreSystems(): VNode {
  const samples = [...BUILT_IN.keys()].filter((id) => !SYSTEMS.has(id));
  return (
    <ul class="systems">
      {workingRulebooks.value.map(({ id, rulebook }) => (
        <SystemCard key={id} cover={coverOf(rulebook)} rules={rulebook} />
      ))}
      {samples.map((id) => (
        <BuiltInCard key={id} id={id} />
      ))}
    </ul>
  );
}
