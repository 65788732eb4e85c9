import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../text/words";

/** A little wider than A4 and Letter, in CSS pixels. */
const PAPER_WIDTH = 880;

/** The document itself, shrunk to fit. No script can run in it. */
export function Preview({ html }: { html: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setScale((entry?.contentRect.width || PAPER_WIDTH) / PAPER_WIDTH),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="preview" ref={box}>
      <iframe
        key={html}
        title={words.print.preview}
        sandbox="allow-same-origin"
        srcdoc={html}
        style={{ width: `${PAPER_WIDTH}px`, height: `${100 / scale}%`, scale: String(scale) }}
      />
    </div>
  );
}
