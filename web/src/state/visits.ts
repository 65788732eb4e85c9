// Where each tab and each screen was left, so that a link to it leads back there.

import * as v from "valibot";
import { link } from "../address";
import { kept } from "./kept";

const Addresses = v.optional(v.record(v.string(), v.pipe(v.string(), v.startsWith("#/"))), {});
const visits = kept("visits", v.object({ tabs: Addresses, screens: Addresses }));

export function visit(tab: string, screen: string, address: string): void {
  const { tabs, screens } = visits.get();
  visits.set({ tabs: { ...tabs, [tab]: address }, screens: { ...screens, [screen]: address } });
}

export const lastOfScreen = (screen: string): string => visits.get().screens[screen] ?? link(screen);

/** A tab has the name of the screen that it first opens. */
export const lastOfTab = (tab: string): string => visits.get().tabs[tab] ?? link(tab);
