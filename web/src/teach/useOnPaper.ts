import { useLayoutEffect } from "preact/hooks";

/**
 * Makes the browser print `html` in place of the screen, however printing is started. A frame cannot do that, since
 * it prints as one clipped picture.
 */
export function useOnPaper(html: string | undefined): void {
  useLayoutEffect(() => {
    if (!html) return;
    const sheets = new DOMParser().parseFromString(html, "text/html").documentElement;
    // A shadow keeps the two sets of styles apart, but these rules work only outside one.
    const outer = sheets.querySelector("style")?.textContent.match(/^(@page|:root)\{.*\}$/gm) ?? [];
    const style = Object.assign(document.createElement("style"), {
      media: "print",
      textContent: outer.join(""),
    });
    const host = Object.assign(document.createElement("div"), { id: "paper" });
    host.attachShadow({ mode: "closed" }).append(sheets);
    document.body.append(style, host);
    return () => [style, host].forEach((element) => element.remove());
  }, [html]);
}
