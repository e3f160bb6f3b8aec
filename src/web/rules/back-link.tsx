import "./back-link.css";
import type { VNode } from "preact";
import { Icon } from "../ui/icon.js";

export function BackLink({ href, children }: { href: string; children: string }): VNode {
  return (
    <a class="back-link" href={href}>
      <Icon name="left" />
      {children}
    </a>
  );
}
