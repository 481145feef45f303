// One screen: its picture, and its guides over that.

import { make } from "./dom.js";
import { guideElements } from "./guides.js";
import { painter } from "./painter.js";
import { place } from "./placement.js";

/** An empty box of the screen's size and shape. */
export const screenBox = ({ width, height, radius }) =>
  make("div", { class: "screen", style: `--width: ${width}; --height: ${height}; --radius: ${radius}` });

/** Fills `box` with `drawing`, and gives the function that paints it and returns where everything is. */
export function mount(box, drawing) {
  const picture = painter(drawing);
  const guides = make("div", { class: "layer guides", "aria-hidden": "true" });
  box.prepend(picture.layer, guides);
  return (offsetOf, showsGuides) => {
    const placement = place(drawing, offsetOf);
    const unit = showsGuides && (box.clientWidth / drawing.size[0] || 1);
    picture.paint(placement);
    guides.replaceChildren(...(showsGuides ? guideElements(drawing, placement, unit) : []));
    return placement;
  };
}
