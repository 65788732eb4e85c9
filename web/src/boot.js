// Runs inside index.html, before any other file is asked for.

// Some hosts serve a folder without its last slash, and the page's files would be sought beside it.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}

// A browser may have kept an index.html whose files an update has removed. A reload asks the host again.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    if (performance.getEntriesByType("navigation")[0]?.type !== "reload") location.reload();
    else addEventListener("load", () => document.getElementById("unloaded").removeAttribute("hidden"));
  },
  true,
);
