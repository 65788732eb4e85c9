// The ways to play that the first game does not need. They load as one file.

export { Challenge } from "./Challenge";
export { Countdown } from "./Countdown";
export { Daily } from "./Daily";
export { Duel } from "./Duel";
export { EveryTarget } from "./EveryTarget";
export { More } from "./More";
export { Path } from "./Path";
export { Stats } from "./Stats";
export { Timed } from "./Timed";
