import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUES, LANGUAGES, language, words } from "./text/words";
import { damagedCopy, isSaving, save, saved } from "./store";
import { Choices, Dialog } from "./ui/controls";
import { Icon } from "./ui/Icon";

export function Settings(): VNode {
  const [open, setOpen] = useState(false);
  const { theme, solved } = saved();
  const title = words.settings.title;
  const next = LANGUAGES[LANGUAGES.indexOf(language) + 1] ?? "en";
  const keys = [
    ["A B C D …", words.settings.keyPlace],
    ["1–9 0 J Q K", words.settings.keyValue],
    ["+ - * /", words.settings.keyOperator],
    ["U H N", words.settings.keyCommands],
  ];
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
            value={theme}
            onChange={(chosen) => save(() => ({ theme: chosen }))}
            options={[
              ["auto", words.settings.themes.auto],
              ["light", words.settings.themes.light],
              ["dark", words.settings.themes.dark],
            ]}
          />
          <dl class="keys">
            {keys.map(([pressed = "", meaning]) => (
              <div key={pressed}>
                <dt>{pressed.split(" ").map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <p class="muted">
            {words.settings.solved(solved)}
            {isSaving() ? words.settings.saving : words.settings.notSaving}
          </p>
          {damagedCopy() && <p class="notice">{words.settings.damaged(damagedCopy() ?? "")}</p>}
        </Dialog>
      )}
    </div>
  );
}
