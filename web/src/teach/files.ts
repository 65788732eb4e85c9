/** More than any class has, and about what a phone can hold as text. */
export const MOST_MEGABYTES = 20;

/** What Excel saves as CSV. The engine's own detector would add 150 kB to the page. */
const ENCODINGS = ["utf-8", "gb18030", "windows-1252"];

function decodes(bytes: Uint8Array, encoding: string): boolean {
  return !new TextDecoder(encoding).decode(bytes).includes("\ufffd");
}

/** The tables in a file, each with its name. */
export async function readTables(file: File): Promise<[string, string][]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (["PK\x03\x04", "\xd0\xcf\x11\xe0"].includes(start)) return (await import("./workbook")).readWorkbook(bytes);
  return new Promise((resolve, reject) => {
    // Unlike a decoder, it obeys a byte order mark.
    const reader = new FileReader();
    reader.onload = () => resolve([[file.name, String(reader.result)]]);
    reader.onerror = reject;
    reader.readAsText(file, ENCODINGS.find((encoding) => decodes(bytes, encoding)));
  });
}
