const toolbar = document.querySelector(".toolbar");
const controls = toolbar.elements;
const cards = [...document.querySelectorAll(".card")];

/** The folder that holds this page, as one word for a shell. */
function pageFolder() {
  if (location.protocol !== "file:") return "DIR";
  const folder = decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "") || "/";
  return /^[\w@%+=:,./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
}

/** Makes the page follow the toolbar. */
function update() {
  document.body.dataset.mode = controls.mode.value;
  document.body.classList.toggle("outlined", controls.outlined.checked);
  document.body.classList.toggle("zoomed", controls.zoomed.checked);

  const from = controls.downloaded.checked ? ` --from ${pageFolder()}` : "";
  for (const code of document.querySelectorAll(".command code")) {
    code.textContent = code.dataset.lead + from + code.dataset.names;
  }

  const wanted = controls.filter.value.trim().toLowerCase();
  for (const card of cards) {
    const parts = [...card.querySelectorAll("h2, .badge, .findings")];
    card.hidden = !parts.some((part) => part.textContent.toLowerCase().includes(wanted));
  }
  document.querySelector(".nothing").hidden = cards.length === 0 || cards.some((card) => !card.hidden);
}

async function copy(button) {
  const code = button.previousElementSibling;
  let outcome = "Copied";
  try {
    await navigator.clipboard.writeText(code.textContent);
  } catch {
    // Without permission for the clipboard, the command is left selected for the keyboard.
    getSelection().selectAllChildren(code);
    if (!document.execCommand("copy")) outcome = "Selected";
  }
  button.textContent = outcome;
  document.querySelector(".announcer").textContent = `${outcome}: ${code.textContent}`;
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

/** Shows only the outlines of one finding, or of all for `undefined`. */
function spotlight(card, finding) {
  for (const group of card.querySelectorAll("svg [data-finding]")) {
    group.classList.toggle("dimmed", finding !== undefined && group.dataset.finding !== finding);
  }
}

for (const card of cards) {
  for (const item of card.querySelectorAll(".findings li")) {
    for (const type of ["pointerenter", "focus"])
      item.addEventListener(type, () => spotlight(card, item.dataset.finding));
    for (const type of ["pointerleave", "blur"]) item.addEventListener(type, () => spotlight(card, undefined));
  }
}

for (const slider of document.querySelectorAll(".slider")) {
  slider.addEventListener("input", () => slider.parentElement.style.setProperty("--share", slider.value / 100));
}

for (const button of document.querySelectorAll(".command button")) button.addEventListener("click", () => copy(button));

toolbar.addEventListener("input", update);
toolbar.addEventListener("submit", (event) => event.preventDefault());

// Away from the folder where the test left it, the page lies beside the only copy of the files that it shows.
controls.downloaded.checked = location.protocol === "file:" && !location.pathname.includes("/.galley/");
update();
