import type { Worked } from "./engine/calls";
import { saved } from "./store";

export function language(): "en" | "zh" {
  const { lang } = saved();
  if (lang !== "auto") return lang;
  return navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh" : "en";
}

/** The one of the two that is in the page's language. */
export function say<T>(english: T, chinese: T): T {
  return language() === "zh" ? chinese : english;
}

export const grouped = (count: number): string => count.toLocaleString("en");

/** "1 idea", "2 ideas". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A number with a true minus sign. */
export const pretty = (value: string): string => value.replace("-", "−");

export const SIGNS = { add: "+", sub: "−", mul: "×", div: "÷" };

/** A number as it stands beside an operator. */
export const operand = (value: string): string => (/^\d+$/.test(value) ? value : `(${pretty(value)})`);

export const equation = ({ expression, value }: Worked): string => `${expression} = ${pretty(value)}`;

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function levelName(level: string | number): string {
  const names = say(
    ["Very easy", "Easy", "Medium", "Hard", "Very hard"],
    ["入门", "简单", "中等", "较难", "很难"],
  );
  if (level === "any") return say("Any level", "不限难度");
  return names[Number(level) - 1] ?? say(`Levels ${level}`, `难度 ${level}`).replace("..", "–");
}

export function presetName(preset = "classic"): string {
  const names: Record<string, string> = {
    classic: say("Classic", "经典"),
    school: say("School", "小学"),
    krypto: "Krypto",
    countdown: "Countdown",
  };
  return names[preset] ?? preset;
}
