import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { FIRST_MODEL, MODEL, type Params, address, flagsOf, freshSeed, only, replace } from "../address";
import { useCall } from "../engine/useCall";
import { words } from "../text/words";
import { Waiting } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Preview } from "./Preview";
import { SheetForm } from "./SheetForm";

const AS_TYPED = ["model", "level", "layout", "paper", "title", "n", "copies", "unsolvable"];

const usualPaper = (): string | undefined =>
  /-(US|CA|MX)\b/.test(navigator.language) ? "letter" : undefined;

function download(html: string, name: string): void {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Sheets({ params }: { params: Params }): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const { seed } = params;
  const change = (changed: Params): void => replace("worksheet", { ...address().params, ...changed });
  useEffect(() => {
    if (!seed)
      change({ paper: params.paper ?? usualPaper(), model: params.model ?? MODEL, seed: freshSeed() });
  });
  const options = { ...only(params, AS_TYPED), flags: flagsOf(params), rate: params.rate === "1" };
  const sheet = useCall("worksheet", seed ? { model: FIRST_MODEL, ...options, seed } : null);
  const html = sheet.value;
  const print = (): void => frame.current?.contentWindow?.print();
  useEffect(() => {
    // The browser's own shortcut would print this screen rather than the sheet.
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      print();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class="columns">
      <SheetForm params={params} change={change} />
      <section class="stack" aria-label={words.print.sheet}>
        <div class="row">
          <button class="primary" disabled={!html} onClick={print}>
            <Icon name="print" />
            {words.print.print}
          </button>
          <button disabled={!html} onClick={() => html && download(html, `make24-${seed}.html`)}>
            <Icon name="download" />
            {words.print.download}
          </button>
          <span class="muted">{words.print.keyFollows}</span>
        </div>
        {html ? (
          <Preview html={html} frame={frame} />
        ) : (
          <div class="preview blank">
            <Waiting on={sheet} label={words.print.dealing} />
          </div>
        )}
      </section>
    </div>
  );
}
