// Puts a drawing's sprites together as SVG. The markup is Galley's own, with text as outlines.

import { arrange, make } from "./dom.js";
import { pictureData, picturePlace, pictureUrl } from "./drawings.js";

const namespace = "http://www.w3.org/2000/svg";

function svgMarkup(drawing, { width, height }, pictures, content, bars) {
  const [x, y, clipWidth, clipHeight] = drawing.viewport;
  return `<svg xmlns="${namespace}" width="${width}" height="${height}" viewBox="0 0 ${drawing.size.join(" ")}"
preserveAspectRatio="none">
<defs>${drawing.definitions}${pictures}
<clipPath id="viewport"><rect x="${x}" y="${y}" width="${clipWidth}" height="${clipHeight}"/></clipPath></defs>
${drawing.sprites[drawing.backdrop]}<g id="content" clip-path="url(#viewport)">${content}</g><g id="bars">${bars}</g>
</svg>`;
}

/** The definitions of the pictures that `markup` uses. */
function pictureMarkup(markup, addressOf) {
  const ids = new Set(Array.from(markup.matchAll(/#picture-(\w+)/g), (match) => match[1]));
  return Array.from(
    ids,
    (id) => `<image id="picture-${id}" ${picturePlace(id)} preserveAspectRatio="none" href="${addressOf(id)}"/>`,
  ).join("");
}

/** A whole SVG file of the screen as it is placed, at `scale` pixels a point. */
export function svgFile(drawing, placement, scale) {
  const content = placement.elements
    .map(
      ({ matrix, alpha, sprite }) =>
        `<g transform="matrix(${matrix})" opacity="${alpha}">${drawing.sprites[sprite]}</g>`,
    )
    .join("\n");
  const bars = drawing.sprites[placement.bars];
  const [width, height] = drawing.size.map((length) => Math.round(length * scale * 100) / 100);
  return svgMarkup(drawing, { width, height }, pictureMarkup(content + bars, pictureData), content, bars);
}

/** A layer that shows `drawing`, and the function that paints a placement on it. */
export function painter(drawing) {
  const layer = make("div", { class: "layer picture", "aria-hidden": "true" });
  // A shadow root keeps the ids of one drawing from those of the next.
  const root = layer.attachShadow({ mode: "open" });
  root.innerHTML = svgMarkup(drawing, { width: "100%", height: "100%" }, "", "", "");
  const groups = new Map();
  let shownBars;

  function fill(group, sprite) {
    const markup = drawing.sprites[sprite];
    group.innerHTML = `<defs>${pictureMarkup(markup, pictureUrl)}</defs>${markup}`;
    return group;
  }

  function groupFor({ index, sprite, matrix, alpha }) {
    const key = `${index} ${sprite}`;
    if (!groups.has(key)) groups.set(key, fill(document.createElementNS(namespace, "g"), sprite));
    const group = groups.get(key);
    group.setAttribute("transform", `matrix(${matrix})`);
    group.setAttribute("opacity", alpha);
    return group;
  }

  function paint(placement) {
    arrange(root.getElementById("content"), placement.elements.map(groupFor));
    if (shownBars !== placement.bars) fill(root.getElementById("bars"), placement.bars);
    shownBars = placement.bars;
  }

  return { layer, paint };
}
