// The page is drawn from three things: the address, the progress in `store.ts`, and the screens in `kept.ts`.

let listener = (): void => {};

/** Sets what is called when any of them changes, in this tab of the browser or in another. */
export function onChange(next: () => void): void {
  listener = next;
  addEventListener("hashchange", next);
}

export const changed = (): void => listener();
