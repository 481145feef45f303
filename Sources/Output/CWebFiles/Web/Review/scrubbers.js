// A scrubber for the screen and for each carousel. Screens that are compared scroll together.

import { byId, make, number } from "./dom.js";
import { stopIndex } from "./placement.js";
import * as state from "./state.js";

const pointsPerSecond = 420;
let scrubbers = [];
let playing;

const stateKey = (track) => (track.section === null ? "scroll" : `scroll.${track.section}`);

export const offsetOf = (track) => state.getNumber(stateKey(track));

const currentOffset = (track) => offsetOf(track) ?? track.stops[track.start].offset;

export function scrollTo(track, offset) {
  const kept = Math.min(Math.max(offset, track.stops[0].offset), track.stops.at(-1).offset);
  state.set({ [stateKey(track)]: number(kept) });
}

export const scrollBy = (track, distance) => scrollTo(track, currentOffset(track) + distance);

/** The changes that take every track back to where its spec has it. */
export const scrollReset = () =>
  Object.fromEntries(state.keys().flatMap((key) => (key.split(".")[0] === "scroll" ? [[key, ""]] : [])));

export function stopPlaying() {
  playing = undefined;
  updateScrubbers();
}

function togglePlay(track) {
  if (playing?.track === track) return stopPlaying();
  const [first, last] = [track.stops[0].offset, track.stops.at(-1).offset];
  const run = { track, from: currentOffset(track) < last - 1 ? currentOffset(track) : first, began: performance.now() };
  const step = () => {
    if (playing !== run) return;
    const offset = run.from + ((performance.now() - run.began) / 1000) * pointsPerSecond;
    if (offset < last) requestAnimationFrame(step);
    else playing = undefined;
    scrollTo(track, offset);
  };
  playing = run;
  step();
}

function stepToRest(track, direction) {
  const ahead = track.rests.filter((rest) => (rest - currentOffset(track)) * direction > 0.5);
  stopPlaying();
  scrollTo(track, ahead.at(direction > 0 ? 0 : -1) ?? direction * Infinity);
}

function scrubber(track, index) {
  const name = track.section ?? "Screen";
  const button = (kind, label, onclick) =>
    make("button", { type: "button", class: kind, title: label, "aria-label": `${label}: ${name}`, onclick });
  const input = make("input", { id: `scrubber-${index}`, type: "range", min: 0, max: track.stops.length - 1 });
  input.addEventListener("input", () => {
    playing = undefined;
    scrollTo(track, track.stops[input.value].offset);
  });
  const value = make("span", { "aria-hidden": "true" });
  const play = button("play", "Play", () => togglePlay(track));
  const element = make(
    "div",
    { class: "scrubber" },
    make("div", { class: "scrubber-heading" }, make("label", { for: input.id }, name), value),
    input,
    button("previous", "Previous rest position", () => stepToRest(track, -1)),
    play,
    button("next", "Next rest position", () => stepToRest(track, 1)),
  );
  return { track, element, input, value, play };
}

/** Makes a scrubber for each track that moves; of two with one name, the longer stands for both. */
export function showScrubbers(drawings) {
  const tracks = new Map();
  for (const track of drawings.flatMap((drawing) => drawing.tracks)) {
    const isLonger = track.length > (tracks.get(track.section)?.length ?? 0);
    if (isLonger) tracks.set(track.section, track);
  }
  playing = undefined;
  scrubbers = [...tracks.values()].map(scrubber);
  byId("scrubbers").replaceChildren(...scrubbers.map(({ element }) => element));
  byId("scroll-section").hidden = scrubbers.length === 0;
}

export function updateScrubbers() {
  for (const { track, input, value, play } of scrubbers) {
    const index = stopIndex(track, offsetOf(track));
    const text = `${number(track.stops[index].offset)} of ${number(track.length)} pt`;
    const isCut = index === track.stops.length - 1 && track.stops[index].offset < track.length - 0.5;
    input.value = index;
    input.setAttribute("aria-valuetext", text);
    value.textContent = isCut ? `${text}; the page ends here` : text;
    play.setAttribute("aria-pressed", playing?.track === track);
  }
}

/** Scrolls so that `element` of `drawing` is in the middle of the screen, as far as the tracks allow. */
export function reveal(drawing, element) {
  const changes = {};
  for (const track of new Set([drawing.tracks[0], drawing.tracks[element.track]])) {
    const axis = track.axis === "horizontal" ? 0 : 1;
    const middle = (box) => box[axis] + box[axis + 2] / 2;
    const miss = (stop) => Math.abs(middle(element.frame) + stop.shift[axis] - middle(drawing.clear));
    changes[stateKey(track)] = number(
      track.stops.reduce((best, stop) => (miss(stop) < miss(best) ? stop : best)).offset,
    );
  }
  state.set(changes);
}
