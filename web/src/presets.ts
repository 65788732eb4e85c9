// How the page presents the library's presets. Their rules and decks are the engine's to say.

import type { PRESETS } from "./engine/types";

interface Look {
  /** A hand to suggest. */
  example: string;
  hasPlayingCards?: boolean;
  /** Whether the game is to make every target of its range from one hand. */
  hasEveryTarget?: boolean;
}

const LOOKS: Record<(typeof PRESETS)[number], Look> = {
  classic: { example: "3 3 8 8", hasPlayingCards: true },
  school: { example: "2 3 4 6", hasPlayingCards: true },
  krypto: { example: "2 5 7 12 21" },
  countdown: { example: "25 50 3 6 7 9" },
  signed: { example: "3 4 -6 10", hasPlayingCards: true },
  make10: { example: "1 1 9 9" },
  fours: { example: "4 4 4 4", hasEveryTarget: true },
  year: { example: [...String(new Date().getFullYear())].join(" "), hasEveryTarget: true },
};

export function lookOf(preset = "classic"): Look {
  return Object.entries(LOOKS).find(([name]) => name === preset.toLowerCase())?.[1] ?? LOOKS.classic;
}
