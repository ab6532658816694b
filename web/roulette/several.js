// The choice of the systems to compare, as a main setting.

import { link } from "../shell/app/link.js";
import { catalogue } from "../shell/engine/catalogue.js";
import { listed } from "../shell/ui/format.js";
import { fold } from "../shell/ui/panels.js";
import { hasTwoColumns } from "../shell/ui/screen.js";
import { severalSystems, systemLabel } from "./systems.js";

const MOST_NAMED = 2;

/** On a phone the boxes are folded, or they would push the answer off the screen.
 * @param {import("../shell/ui/form.js").Form} form @param {string[]} chosen */
export function systemsSetting(form, chosen) {
  const boxes = severalSystems(form, chosen);
  if (hasTwoColumns()) return boxes;
  const theirSettings = chosen.flatMap((key) => catalogue.systems[key]?.settings ?? []);
  const hasError = ["system", "plan", ...theirSettings].some((name) => form.errorFor(name));
  const names =
    chosen.length > MOST_NAMED
      ? `${chosen.length} chosen`
      : listed(chosen.map((key) => systemLabel(key, link.params)));
  return fold(`Systems to compare: ${names}`, boxes, hasError, "systems");
}
