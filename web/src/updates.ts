// The page's side of the service worker, which Workbox writes. It serves one whole build, and gets the next
// in the background. The next visit then switches every open tab to that one, and each reopens as it was.

export async function keepUpToDate(): Promise<void> {
  // A browser offers no service worker to a page on plain HTTP, which then works online only.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  let servedBy = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (servedBy) location.reload();
    servedBy = workers.controller;
  });
  const registration = await workers.register("offline.js");
  registration.waiting?.postMessage({ type: "SKIP_WAITING" });
}
