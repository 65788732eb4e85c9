import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../address";
import { words } from "../text/words";
import { Copy, Waiting } from "../ui/controls";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { Preview } from "./Preview";
import { SheetForm } from "./SheetForm";
import { useOnPaper } from "./useOnPaper";
import { useSheets } from "./useSheets";

type Action = "print" | "download" | "table";

export function Sheets({ screen, params }: ScreenProps): VNode {
  const sheets = useSheets(params);
  const made = sheets.value;
  useOnPaper(made?.html);

  // An action waits for the sheets of the options as they now stand.
  const [wanted, setWanted] = useState<Action | null>(null);
  function ask(action: Action): void {
    if (document.activeElement?.matches("input, textarea")) (document.activeElement as HTMLElement).blur();
    setWanted(action);
  }
  useEffect(() => {
    if (!wanted || sheets.busy) return;
    setWanted(null);
    const name = `make24-${params.layout ?? "standard"}-${params.seed}`;
    if (made && wanted === "print") print();
    if (made && wanted === "download") download(made.html, `${name}.html`, "text/html");
    if (made && wanted === "table") download(made.answer_table, `${name}.csv`, "text/csv");
  }, [wanted, sheets.busy]);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      ask("print");
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const disabled = Boolean(sheets.error);
  return (
    <div class="columns">
      <div class="stack">
        <SheetForm screen={screen} params={params} />
        <div class="in-view stack" role="status">
          {sheets.error && <Waiting on={sheets} />}
          {made?.notes.map((note) => (
            <p key={note} class="notice">
              {note}
            </p>
          ))}
        </div>
      </div>
      <section class="stack" aria-label={words.print.sheet}>
        <div class="row">
          <button class="primary" disabled={disabled} onClick={() => ask("print")}>
            <Icon name="print" />
            {words.print.print}
          </button>
          <button disabled={disabled} onClick={() => ask("download")}>
            <Icon name="download" />
            {words.print.download}
          </button>
          <button disabled={disabled} onClick={() => ask("table")}>
            {words.print.table}
          </button>
          <Copy text={location.href} label={words.common.copyLink} />
        </div>
        <p class="muted">{words.print.keyFollows}</p>
        {made ? (
          <Preview html={made.html} />
        ) : (
          <div class="preview blank">
            {sheets.busy && <Waiting on={sheets} label={words.print.dealing} />}
          </div>
        )}
      </section>
    </div>
  );
}
