// The list of a raffle's picks.

import { html } from "lit-html";
import { capital } from "../shell/ui/format.js";
import { minor, table, words } from "../shell/ui/table.js";

/** @param {RafflePick[]} picks @param {(pick: RafflePick) => unknown} [extra] shown after a pick's status */
export const picksTable = (picks, extra = () => "") =>
  table(
    "Winners",
    picks,
    [
      minor(words("Pick", (it) => it.pick)),
      words("Prize", (it) => it.prize),
      words("Name", (it) => it.name),
      minor({ head: "Entry", value: (it) => it.entry, more: { Digest: (it) => it.digest } }),
      words(
        "Status",
        (it) => it.status,
        (it) => html`${capital(it.status)} ${extra(it)}`,
      ),
    ],
    // A printed result must be whole.
    { page: 2000 },
  );
