import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../address";
import { refused } from "../engine/useCall";
import { changed } from "../state/changes";
import { words } from "../text/words";
import { Waiting } from "./controls";

type Screen = (props: ScreenProps) => VNode;

/** A screen whose code is fetched when it is first shown, so that the first game does not wait for it. */
export function later(load: () => Promise<Screen>): Screen {
  let Loaded: Screen | undefined;
  return function Later(props) {
    const [hasFailed, setFailed] = useState(false);
    useEffect(() => {
      if (Loaded) return;
      const show = (screen: Screen): void => {
        Loaded = screen;
        changed();
      };
      load().then(show, () => setFailed(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // A browser does not fetch a module again after it has failed.
    return hasFailed ? (
      <Waiting on={{ ...refused(words.common.crashed), retry: () => location.reload() }} />
    ) : (
      <></>
    );
  };
}
