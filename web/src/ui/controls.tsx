import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pending } from "../engine/useCall";
import { words } from "../text/words";
import { Icon } from "./Icon";

interface Choice<T> {
  label: string;
  value: T;
  options: [T, ComponentChildren][];
  onChange(value: T): void;
}

/** A few options, all in view. */
export function Choices<T extends string>(props: Choice<T> & { tall?: boolean }): VNode {
  const name = useId();
  return (
    <fieldset class={props.tall ? "choices tall" : "choices"}>
      <legend>{props.label}</legend>
      <div>
        {props.options.map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({ label, value, options, onChange }: Choice<string>): VNode {
  // An address may hold a value that the list does not offer.
  const all = options.some(([offered]) => offered === value)
    ? options
    : [...options, [value, value] as const];
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {all.map(([offered, text]) => (
          <option key={offered} value={offered}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const TYPING_PAUSE_MS = 350;

/** A text field that reports its value when the typing pauses, and at once when it is left. */
export function LiveField(props: {
  label: string;
  value: string;
  placeholder?: string;
  numeric?: boolean;
  /** Makes it a box of so many lines. */
  rows?: number;
  onChange(value: string): void;
}): VNode {
  // What is being typed is not rewritten under the cursor.
  const [typed, setTyped] = useState<string | null>(null);
  const pending = useRef<{ timer: number; text: string } | null>(null);
  useLayoutEffect(() => () => clearTimeout(pending.current?.timer), []);
  function report(): void {
    if (!pending.current) return;
    const { timer, text } = pending.current;
    clearTimeout(timer);
    pending.current = null;
    props.onChange(props.rows ? text : text.trim());
  }
  const shared = {
    value: typed ?? props.value,
    placeholder: props.placeholder,
    autocomplete: "off",
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
      setTyped(text);
      clearTimeout(pending.current?.timer);
      pending.current = { text, timer: window.setTimeout(report, TYPING_PAUSE_MS) };
    },
    onBlur(): void {
      report();
      setTyped(null);
    },
  };
  return (
    <label class="field">
      <span>{props.label}</span>
      {props.rows ? (
        <textarea {...shared} rows={props.rows} wrap="off" />
      ) : (
        <input {...shared} inputMode={props.numeric ? "numeric" : "text"} />
      )}
    </label>
  );
}

export function Tick(props: { label: string; checked: boolean; onChange(checked: boolean): void }): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** Links between the parts of one screen. */
export function Tabs(props: {
  label: string;
  tabs: [text: string, href: string, current: boolean][];
}): VNode {
  return (
    <nav class="tabs" aria-label={props.label}>
      {props.tabs.map(([text, href, current]) => (
        <a key={text} href={href} aria-current={current ? "true" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

/** With `onDone`, only its own button applies the dialog. Escape, Cancel and a tap outside never do. */
export function Dialog(props: {
  title: string;
  onClose(): void;
  onDone?(): void;
  doneLabel?: string;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  function finish(): void {
    close();
    props.onDone?.();
  }
  return (
    <dialog
      ref={dialog}
      aria-label={props.title}
      onClose={props.onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <h2>{props.title}</h2>
        {props.children}
        <div class="row submit">
          {props.onDone && <button onClick={close}>{words.common.cancel}</button>}
          <button class="primary" onClick={finish}>
            {props.doneLabel ?? words.common.done}
          </button>
        </div>
      </div>
    </dialog>
  );
}

/** A call that is running, with a way to stop it, or the reason why it failed. */
export function Waiting({ on, label }: { on: Pending<unknown>; label?: string }): VNode {
  if (on.error) {
    return (
      <div class="notice bad" role="alert">
        <p>{on.error}</p>
        {on.retry && <button onClick={on.retry}>{words.common.retry}</button>}
      </div>
    );
  }
  if (!on.busy) return <></>;
  return (
    <div class="notice waiting" role="status">
      <span class="spinner" />
      <p>{label ?? words.common.searching}</p>
      <button onClick={on.cancel}>{words.common.stop}</button>
    </div>
  );
}

/** Copies `text`, or shows it for copying by hand where the browser will not. */
export function Copy({ text, label, primary }: { text: string; label: string; primary?: boolean }): VNode {
  const [state, setState] = useState<"ready" | "copied" | "refused">("ready");
  useEffect(() => setState("ready"), [text]);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("refused");
    }
  }
  if (state === "refused") {
    return (
      <textarea readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
    );
  }
  return (
    <button class={primary ? "primary" : undefined} onClick={copy} aria-live="polite">
      <Icon name={state === "copied" ? "check" : "copy"} />
      {state === "copied" ? words.common.copied : label}
    </button>
  );
}
