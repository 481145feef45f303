// What lies over a screen on the stage: a button for each element, the pins of notes, and measured distances.

import { arrange, byId, make, number, position } from "./dom.js";
import { center, distances, intersection } from "./geometry.js";
import { notesFor } from "./notes.js";
import * as state from "./state.js";

const steps = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The selected element of a view, if it is on the screen. */
export const selected = (view) => view.placement.elements.find(({ element }) => element.key === state.get("element"));

/** Adds the layers to `view.box`, and gives the function that updates them from `view.placement`. */
export function inspect(view) {
  const targets = make("div", { class: "layer", role: "group", "aria-label": `Elements of ${view.title}` });
  const marks = make("div", { class: "layer", "aria-hidden": "true" });
  const buttons = new Map();
  let pointed;
  view.box.append(targets, marks);

  function point(index) {
    pointed = index;
    mark();
  }

  function mark() {
    const [from, to] = [selected(view), view.placement.elements.find(({ index }) => index === pointed)];
    const measured = from && to && from !== to ? distances(from.box, to.box) : [];
    marks.replaceChildren(...pins(view), ...measured.flatMap(ruler));
    if (!to && !marks.dataset.isMeasuring) return;
    marks.dataset.isMeasuring = measured.length > 0 ? "true" : "";
    const lengths = measured.map(({ name, length }) => `${number(length)} pt ${name}`).join(", ");
    byId("distance").textContent = lengths && `To ${to.element.name}: ${lengths}`;
  }

  function buttonFor({ index, element, box }, depth) {
    if (!buttons.has(index)) {
      const button = make("button", {
        type: "button",
        class: "target",
        "aria-label": [element.name, element.text].filter(Boolean).join(": "),
        onclick: () => {
          const isSelected = state.get("element") === element.key && state.get("side") === view.side;
          state.set(isSelected ? { element: "", side: "" } : { element: element.key, side: view.side });
        },
        onpointerenter: () => point(index),
        onpointerleave: () => point(undefined),
        onfocus: () => point(index),
        onblur: () => queueMicrotask(() => pointed === index && point(undefined)),
      });
      buttons.set(index, button);
    }
    const button = position(buttons.get(index), box);
    button.style.zIndex = depth;
    button.setAttribute("aria-pressed", element.key === state.get("element"));
    return { button, frame: element.frame };
  }

  // The elements are one stop for the Tab key, and the arrow keys move among them.
  targets.addEventListener("keydown", (event) => {
    if (!steps[event.key]) return;
    event.preventDefault();
    const siblings = [...targets.children];
    siblings[siblings.indexOf(event.target) + steps[event.key]]?.focus({ preventScroll: true });
  });

  return () => {
    const shown = view.placement.elements
      .filter(({ box }) => intersection(box, [0, 0, ...view.drawing.size]))
      .map(buttonFor)
      .sort((a, b) => a.frame[1] - b.frame[1] || a.frame[0] - b.frame[0])
      .map(({ button }) => button);
    const entry = shown.find((button) => button.getAttribute("aria-pressed") === "true") ?? shown[0];
    for (const button of shown) button.tabIndex = button === entry ? 0 : -1;
    arrange(targets, shown);
    mark();
  };
}

const ruler = ({ box, length }) => [
  position(make("div", { class: "ruler" }), box),
  position(make("span", { class: "label" }, number(length)), center(box)),
];

function pins(view) {
  const notes = notesFor(view.screen.spec);
  return view.placement.elements.flatMap(({ element, box }) => {
    const numbers = notes.flatMap((note, index) => (note.key === element.key ? [index + 1] : []));
    const shown = numbers.length > 0 && intersection(box, view.drawing.clear);
    if (!shown) return [];
    const corner = [shown[0] + Math.max(shown[2] - 24, shown[2] / 2), shown[1] + Math.min(20, shown[3] / 2)];
    return [position(make("span", { class: "pin" }, numbers.join(", ")), corner)];
  });
}
