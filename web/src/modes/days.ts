// Dates, as YYYY-MM-DD by the device's clock, and the streak of daily puzzles.

import { useEffect, useState } from "preact/hooks";
import { saved } from "../store";

const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 10_000;

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const today = (): string => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);
export const daysAfter = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS);
export const isDate = (text: string): boolean => !isNaN(Date.parse(text)) && daysAfter(text, 0) === text;

/** Today's date, drawn again when it changes. */
export function useToday(): string {
  const [, setSeen] = useState(today());
  useEffect(() => {
    const look = (): void => setSeen(today());
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today();
}

/** How many days in a row were won, up to `date`. A day that is yet to come has no streak. */
export function streakUpTo(date: string): number {
  let days = 0;
  while (date <= today() && saved().daily[daysAfter(date, -days)]) days += 1;
  return days;
}

/** The streak stands until today is over. */
export const currentStreak = (): number => streakUpTo(today()) || streakUpTo(daysAfter(today(), -1));

export function longestStreak(): number {
  const ends = Object.keys(saved().daily).filter(
    (date) => isDate(date) && (date === today() || !saved().daily[daysAfter(date, 1)]),
  );
  return Math.max(0, ...ends.map(streakUpTo));
}
