// The menus above a screen: which screen it is, and what it is compared with.

import { address, axes, catalog, choices, closest, counterpart, specs } from "./catalog.js";
import { byId, showMenus } from "./dom.js";
import * as state from "./state.js";

const modes = [
  ["side", "Side by side"],
  ["slider", "Slider"],
  ["onion", "Onion skin"],
];

/** What `screen` is compared with: `{before}`, `{variant}` or neither, with the `mode` and the menu's `value`. */
export function comparison(screen) {
  const value = state.get("with") || (screen.before ? "revision" : "none");
  const mode = modes.find(([name]) => name === state.get("mode"))?.[0] ?? "side";
  if (value === "revision" && screen.before) return { value, mode, before: { ...screen, ...screen.before } };
  const variant = value.startsWith("variant:") && counterpart(screen, value.slice("variant:".length));
  if (variant && variant !== screen) return { value, mode, variant };
  return { value: "none", mode: "single" };
}

export function showSwitches(screen, { value, mode }) {
  const screens = specs.get(screen.spec);
  const menus = axes.map(({ name, label }) => ({
    name,
    label,
    // A variant may bring its own device or direction, which is no choice for the others.
    options: choices(name === "variant" ? screens : screens.filter(({ variant }) => variant === screen.variant), name),
    value: screen[name],
    choose: (choice) => {
      const chosen =
        name === "variant" ? counterpart(screen, choice) : closest(screen.spec, { ...screen, [name]: choice }, name);
      state.set(address(chosen));
    },
  }));
  const others = choices(screens, "variant").filter(([variant]) => variant !== screen.variant);
  const options = [
    ["none", "Nothing"],
    ...(screen.before ? [["revision", catalog.revision]] : []),
    ...others.map(([variant, title]) => [`variant:${variant}`, title]),
  ];
  menus.push({ name: "with", label: "Compare with", options, value, choose: (choice) => state.set({ with: choice }) });
  if (mode !== "single") {
    menus.push({
      name: "mode",
      label: "Show as",
      options: modes,
      value: mode,
      choose: (choice) => state.set({ mode: choice }),
    });
  }
  showMenus(
    byId("switches"),
    menus.filter((menu) => menu.options.length > 1),
  );
}
