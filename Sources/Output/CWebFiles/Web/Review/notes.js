// Notes pinned to elements. They are kept in the browser by spec and by the element's identity, so they hold when
// the page is built again and the element has moved.

import { settings, specs } from "./catalog.js";

const storageKey = "galley.notes.1";
let unsaved;

function load() {
  try {
    const notes = unsaved ?? JSON.parse(localStorage.getItem(storageKey));
    return Array.isArray(notes) ? notes : [];
  } catch {
    return [];
  }
}

function save(notes) {
  try {
    localStorage.setItem(storageKey, JSON.stringify(notes));
    unsaved = undefined;
  } catch {
    unsaved = notes;
  }
}

/** Whether the browser refused to store the notes. */
export const areUnsaved = () => unsaved !== undefined;

export const notesFor = (spec) => load().filter((note) => note.spec === spec);

export const hasNotes = () => load().some((note) => specs.has(note.spec));

export function addNote(screen, element, text) {
  const notes = load();
  const id = Math.max(0, ...notes.map((note) => note.id)) + 1;
  const seenOn = `${screen.titles.variant} · ${settings(screen)}`;
  save([
    ...notes,
    { id, spec: screen.spec, key: element.key, name: element.name, source: element.source, seenOn, text },
  ]);
}

export const removeNote = (id) => save(load().filter((note) => note.id !== id));

/** Text that Markdown shows as it was typed. */
const plain = (text) =>
  text
    .replace(/[\\`*_[\]<>#|~&]/g, "\\$&")
    .replace(/^(\s*\d*)([-+=.)])/gm, "$1\\$2")
    .replace(/\s*\n\s*/g, "\\\n   ");

export function notesMarkdown() {
  const parts = [...specs].flatMap(([spec, [screen]]) => {
    const items = notesFor(spec).map((note, index) => {
      const place = [note.seenOn, note.source].filter(Boolean).join(", ");
      return `${index + 1}. **${plain(note.name)}** (${plain(place)})\\\n   ${plain(note.text)}`;
    });
    return items.length > 0 ? [`## ${plain(screen.name)}`, items.join("\n")] : [];
  });
  return `${["# Review notes", ...parts].join("\n\n")}\n`;
}
