// One screen, or two: side by side, under a slider or as onion skin.

import { byId, make } from "./dom.js";
import { intersection } from "./geometry.js";
import { inspect } from "./inspector.js";
import { mount, screenBox } from "./screen-view.js";
import { offsetOf, scrollBy } from "./scrubbers.js";
import * as state from "./state.js";

const mix = () => Math.min(Math.max(state.getNumber("mix") ?? 50, 0), 100);

/** Sets the stage. Each view is `{screen, drawing, title, side}`, and gains its `box` and `paint`. */
export function showStage(views, mode) {
  const isSide = mode === "side";
  const frames = make("div", { class: `frames ${mode}` });
  for (const [index, view] of views.entries()) {
    view.box = screenBox(view.screen);
    const paint = mount(view.box, view.drawing);
    const updateInspector = isSide || view.side === "" ? inspect(view) : undefined;
    view.paint = () => {
      view.placement = paint(offsetOf, state.get("guides") !== "");
      updateInspector?.();
    };
    view.box.addEventListener("wheel", (event) => wheel(view, event), { passive: false });
    frames.append(make("figure", { class: index > 0 && "other" }, make("figcaption", {}, view.title), view.box));
  }
  if (mode === "slider") frames.append(divider(frames));
  const widths = views.map(({ screen }) => screen.width);
  const stage = byId("stage");
  stage.style.setProperty("--all-width", isSide ? widths[0] + widths[1] : Math.max(...widths));
  stage.style.setProperty("--all-height", Math.max(...views.map(({ screen }) => screen.height)));
  stage.replaceChildren(frames);
  byId("mix-field").hidden = views.length < 2 || isSide;
  byId("mix").setAttribute("aria-label", mode === "slider" ? "Divider" : `Opacity of ${views.at(-1).title}`);
  byId("mix-start").textContent = views[0].title;
  byId("mix-end").textContent = views.at(-1).title;
}

export function updateStage(views) {
  byId("stage").style.setProperty("--mix", `${mix()}%`);
  byId("mix").value = mix();
  for (const view of views) view.paint();
}

function divider(frames) {
  const handle = make("div", { class: "divider", "aria-hidden": "true" });
  handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const { left, width } = frames.getBoundingClientRect();
    state.set({ mix: Math.round(((event.clientX - left) / width) * 100) });
  });
  return handle;
}

/** The wheel scrolls the screen, and the other way the carousel under the pointer. */
function wheel(view, event) {
  if (event.ctrlKey) return;
  const { left, top, width } = view.box.getBoundingClientRect();
  const unit = width / view.screen.width;
  const spot = [(event.clientX - left) / unit, (event.clientY - top) / unit, 1, 1];
  const isHorizontal = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const under = view.placement.elements.filter(({ box }) => intersection(box, spot)).map(({ track }) => track);
  const track = [0, ...under]
    .map((index) => view.drawing.tracks[index])
    .find(({ axis, length }) => length > 0 && (axis === "horizontal") === isHorizontal);
  if (!track) return;
  event.preventDefault();
  scrollBy(track, (isHorizontal ? event.deltaX * (view.drawing.isRightToLeft ? -1 : 1) : event.deltaY) / unit);
}

byId("mix").addEventListener("input", (event) => state.set({ mix: event.target.value }));
