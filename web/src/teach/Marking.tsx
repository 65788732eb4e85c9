import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ScreenProps, flagsOf } from "../address";
import { refused, useCall } from "../engine/useCall";
import { changed } from "../state/changes";
import { words } from "../text/words";
import { LiveField, Select, Waiting } from "../ui/controls";
import { useReveal } from "../ui/useReveal";
import { Field, Preset } from "./fields";
import { MOST_MEGABYTES, readTables } from "./files";
import { MarkedGrid } from "./MarkedGrid";
import { change } from "./useSheets";

/** Pupils' names and answers are never stored, since a school's computers are shared. */
let opened: { table: string; sheets: [string, string][]; sheet?: string } = { table: "", sheets: [] };

function show(next: Partial<typeof opened>): void {
  opened = { ...opened, ...next };
  changed();
}

export function Marking({ params }: ScreenProps): VNode {
  const { table, sheets, sheet = "" } = opened;
  const [fault, setFault] = useState<"tooLarge" | "unreadable" | null>(null);
  async function open(file?: File): Promise<void> {
    if (!file) return;
    const isTooLarge = file.size > MOST_MEGABYTES * 1e6;
    const tables = isTooLarge ? [] : await readTables(file).catch(() => []);
    const [name, text = ""] = tables[0] ?? [];
    setFault(text.trim() ? null : isTooLarge ? "tooLarge" : "unreadable");
    show({ sheets: tables, sheet: name, table: text });
  }
  useEffect(() => {
    function take(event: DragEvent | ClipboardEvent): void {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      // Cells copied from a spreadsheet come with a picture of themselves.
      const hasFile = [...(data?.items ?? [])].some(({ kind }) => kind === "file");
      if (!data || !hasFile || (event.type === "paste" && data.types.includes("text/plain"))) return;
      event.preventDefault();
      if (event.type !== "dragover") void open(data.files[0]);
    }
    const events = ["dragover", "drop", "paste"] as const;
    events.forEach((name) => document.addEventListener(name, take));
    return () => events.forEach((name) => document.removeEventListener(name, take));
  }, []);

  const request = { flags: flagsOf(params), table, text: params.cards, by: params.by };
  const marks = useCall("mark", table.trim() ? request : null);
  const result = useReveal<HTMLElement>(sheets.length > 0 && sheets, "start");
  const said = { tooLarge: words.mark.tooLarge(MOST_MEGABYTES), unreadable: words.mark.unreadable };
  return (
    <>
      <div class="panel stack">
        <p>{words.mark.how}</p>
        <div class="row">
          <label class="button file">
            {words.mark.open}
            <input
              class="unseen"
              type="file"
              accept=".xlsx,.xls,.ods,.csv,.tsv,.txt,.json,.jsonl"
              onChange={({ currentTarget }) =>
                open(currentTarget.files?.[0]).then(() => (currentTarget.value = ""))
              }
            />
          </label>
          <span class="muted">{words.mark.private}</span>
        </div>
        <LiveField
          // A file that is dropped replaces what was being typed.
          key={sheets}
          label={words.mark.table}
          value={table}
          placeholder={words.mark.example}
          rows={4}
          onChange={(typed) => {
            setFault(null);
            show({ table: typed });
          }}
        />
        <div class="row selects">
          <Preset params={params} />
          <Field
            params={params}
            name="target"
            label={words.common.target}
            placeholder={words.print.usualTarget}
          />
          <Field params={params} name="cards" label={words.mark.oneHand} placeholder={words.print.optional} />
          {sheets.length > 1 && (
            <Select
              label={words.mark.sheet}
              value={sheet}
              options={sheets.map(([name]) => [name, name])}
              onChange={(name) => show({ sheet: name, table: Object.fromEntries(sheets)[name] })}
            />
          )}
          {marks.value && marks.value.others.length > 1 && (
            <Select
              label={words.mark.by}
              value={marks.value.by ?? ""}
              options={marks.value.others.map((name) => [name, name])}
              onChange={(by) => change({ by })}
            />
          )}
        </div>
      </div>
      <section class="stack" aria-label={words.mark.marks} ref={result}>
        <Waiting on={fault ? refused(said[fault]) : marks} label={words.mark.marking} />
        {marks.value && <MarkedGrid marks={marks.value} />}
      </section>
    </>
  );
}
