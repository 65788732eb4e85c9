import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KEY_HELP } from "./play/keys";
import { type Imported, damagedCopies, exported, importProgress, isSaving, save, saved } from "./store";
import { CATALOGUES, LANGUAGES, language, words } from "./text/words";
import { Choices, Dialog } from "./ui/controls";
import { download } from "./ui/download";
import { Icon } from "./ui/Icon";

/** Years of progress are far smaller. */
const LARGEST_FILE = 5_000_000;

function Progress(): VNode {
  const [imported, setImported] = useState<Imported>();
  const copies = damagedCopies();
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setImported(importProgress(file.size > LARGEST_FILE ? "" : await file.text().catch(() => "")));
    input.value = "";
  }
  return (
    <>
      <p class="muted">
        {words.settings.solved(saved().solved)}
        {isSaving() ? words.settings.saving : words.settings.notSaving}
      </p>
      <div class="row">
        <button onClick={() => download(exported(), "make24-progress.json", "application/json")}>
          {words.settings.export}
        </button>
        <label class="button file">
          {words.settings.import}
          <input type="file" onChange={(event) => read(event.currentTarget)} />
        </label>
      </div>
      {imported && (
        <p class={imported === "whole" ? "notice good" : "notice bad"} role="status">
          {words.settings.imported[imported]}
        </p>
      )}
      {copies.length > 0 && <p class="notice">{words.settings.damaged}</p>}
      {copies.map((text, place) => (
        <button key={place} onClick={() => download(text, `make24-damaged-${place + 1}.txt`, "text/plain")}>
          {words.settings.damagedCopy(place + 1)}
        </button>
      ))}
    </>
  );
}

export function Settings(): VNode {
  const [open, setOpen] = useState(false);
  const title = words.settings.title;
  const next = LANGUAGES[LANGUAGES.indexOf(language) + 1] ?? "en";
  return (
    <div class="tools">
      <button class="quiet" lang={CATALOGUES[next].language.tag} onClick={() => save(() => ({ lang: next }))}>
        {CATALOGUES[next].language.shortName}
      </button>
      <button class="quiet" aria-label={title} onClick={() => setOpen(true)}>
        <Icon name="settings" />
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{words.settings.howToPlay}</p>
          <Choices
            label={words.settings.appearance}
            value={saved().theme}
            onChange={(theme) => save(() => ({ theme }))}
            options={[
              ["auto", words.settings.themes.auto],
              ["light", words.settings.themes.light],
              ["dark", words.settings.themes.dark],
            ]}
          />
          <dl class="keys">
            {KEY_HELP.map(([pressed, meaning]) => (
              <div key={meaning}>
                <dt>
                  {pressed.map((key) => (
                    <kbd key={key}>{key.toUpperCase()}</kbd>
                  ))}
                </dt>
                <dd>{words.settings.keys[meaning]}</dd>
              </div>
            ))}
          </dl>
          <Progress />
        </Dialog>
      )}
    </div>
  );
}
