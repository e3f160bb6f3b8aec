import { correction, generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** The white border that a scanner needs, in modules. */
const MARGIN = 4;

/** Drawn in the page, since the content policy allows no `data:` image. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, path } = useMemo(() => {
    const code = generate(text, { minCorrectionLevel: correction.M });
    return { size: code.size + 2 * MARGIN, path: toSvgPath(code) };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
