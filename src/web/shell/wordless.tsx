import type { VNode } from "preact";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";

/** In place of the app when no language could be loaded, which is why its words stand here. */
export function Wordless(): VNode {
  return (
    <main class="page">
      <Notice tone="danger" actions={<Button onClick={() => location.reload()}>Reload</Button>}>
        tohit could not be loaded. Check your connection, then reload. What was saved is safe.
      </Notice>
    </main>
  );
}
