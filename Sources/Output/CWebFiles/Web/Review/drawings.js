// Drawings and pictures lie packed in the page, and are opened when a screen is first shown.

import { byId } from "./dom.js";

const drawings = new Map();
const pictureUrls = new Map();

function bytes(base64) {
  const text = atob(base64);
  const result = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) result[index] = text.charCodeAt(index);
  return result;
}

export function loadDrawing(id) {
  if (!drawings.has(id)) {
    const packed = new Response(bytes(byId(`drawing-${id}`).textContent)).body;
    drawings.set(id, new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json());
  }
  return drawings.get(id);
}

/** A picture's address for a file that leaves the page. */
export function pictureData(id) {
  const block = byId(`picture-${id}`);
  return `data:${block.dataset.type};base64,${block.textContent}`;
}

/**
 * The attributes that place a picture in the unit square. The page holds only the part of it that shows.
 * @param {string} id
 * @returns {string}
 */
export function picturePlace(id) {
  const [x, y, width, height] = byId(`picture-${id}`).dataset.window.split(" ");
  return `x="${x}" y="${y}" width="${width}" height="${height}"`;
}

/** A picture's address within the page. */
export function pictureUrl(id) {
  if (!pictureUrls.has(id)) {
    const block = byId(`picture-${id}`);
    pictureUrls.set(id, URL.createObjectURL(new Blob([bytes(block.textContent)], { type: block.dataset.type })));
  }
  return pictureUrls.get(id);
}
