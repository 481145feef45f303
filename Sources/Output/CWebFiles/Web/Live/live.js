// Keeps a page that was opened from disk up to date under `--watch`. A page on disk cannot fetch, but it can load a
// script: Galley rewrites a small one after each build, which calls `galleyStatus`.

{
  const interval = 60;
  const { build, status } = document.currentScript.dataset;
  const banner = Object.assign(document.createElement("pre"), { id: "live-error", role: "alert", hidden: true });
  let isReloading = false;
  document.body.append(banner);

  window.galleyStatus = (latest) => {
    banner.hidden = latest.error === null;
    if (banner.textContent !== (latest.error ?? "")) banner.textContent = latest.error;
    if (latest.build === build) return;
    isReloading = true;
    dispatchEvent(new Event("galley-will-reload"));
    location.reload();
  };

  // Without the file, the page has been copied away from its folder, and there is nothing to wait for.
  const poll = () => {
    const script = Object.assign(document.createElement("script"), { src: `${status}?${Date.now()}` });
    script.addEventListener("load", () => {
      script.remove();
      if (!isReloading) setTimeout(poll, interval);
    });
    document.head.append(script);
  };
  poll();
}
