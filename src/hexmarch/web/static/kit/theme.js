/** Light or dark. */

import { iconButton } from "./controls.js";
import { remembered } from "./remembered.js";
import { effect, live } from "./signals.js";

export const dark = remembered("dark", matchMedia("(prefers-color-scheme: dark)").matches);

effect(() => document.documentElement.classList.toggle("dark", dark.value));

export function themeButton() {
  const flip = () => (dark.value = !dark.value);
  return live(() =>
    dark.value ? iconButton("sun", "Light look", flip) : iconButton("moon", "Dark look", flip),
  );
}
