// Loaded only when a workbook is opened. The command's reader would add 470 kB to the page.

import { type CellValue, read } from "hucre";

function textOf(value: CellValue, formula = ""): string {
  // A pupil who types =8/(3-8/3) means the expression.
  if (/^[\d+\-*/^(). ]+$/.test(formula)) return formula;
  // What was typed as 3/4 must not become the number of a day.
  const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "").trim();
  // A spreadsheet keeps 15 digits, so a number with more was rounded.
  if (typeof value === "number" && text.replace(/\D/g, "").length > 15) return `${text}…`;
  return /["\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The name of each sheet that shows something, and its cells as they would be pasted. The fullest comes first. */
export async function readWorkbook(bytes: Uint8Array): Promise<[string, string][]> {
  const sheets = (await read(bytes)).sheets.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  const tables = sheets.map(({ name, rows, cells }): [string, string] => {
    const line = (row: CellValue[], at: number): string =>
      row.map((value, column) => textOf(value, cells?.get(`${at},${column}`)?.formula)).join("\t");
    return [name, rows.map(line).join("\n")];
  });
  return tables.filter(([, text]) => text.trim()).sort(([, a], [, b]) => b.length - a.length);
}
