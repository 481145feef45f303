// Keeps the zoom and the scroll position across a reload.

{
  const fit = document.getElementById("fit");
  const kept = history.state;
  if (kept) {
    fit.checked = kept.fits;
    addEventListener("load", () => scrollTo(kept.x, kept.y));
  }
  addEventListener("galley-will-reload", () => history.replaceState({ fits: fit.checked, x: scrollX, y: scrollY }, ""));
}
