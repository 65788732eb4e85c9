/** More than any class has, and about what a phone can hold as text. */
export const MOST_MEGABYTES = 20;

/** What Excel saves as CSV. The engine's own detector would add 150 kB to the page. */
const ENCODINGS = ["utf-8", "gb18030", "windows-1252"];

/** How ZIP files, and so .xlsx and .ods, start, and how .xls does. */
const WORKBOOK_STARTS = ["80,75,3,4", "208,207,17,224"];

function decodes(bytes: Uint8Array, encoding: string): boolean {
  return !new TextDecoder(encoding).decode(bytes).includes("\ufffd");
}

/** The tables in a file, each with its name. */
export async function readTables(file: File): Promise<[string, string][]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (WORKBOOK_STARTS.includes(bytes.subarray(0, 4).join()))
    return (await import("./workbook")).readWorkbook(bytes);
  return new Promise((resolve, reject) => {
    // Unlike a decoder, it obeys a byte order mark.
    const reader = new FileReader();
    reader.onload = () => resolve([[file.name, String(reader.result)]]);
    reader.onerror = reject;
    reader.readAsText(
      file,
      ENCODINGS.find((encoding) => decodes(bytes, encoding)),
    );
  });
}
