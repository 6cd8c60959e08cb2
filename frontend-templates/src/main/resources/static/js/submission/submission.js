// The live result on a submission's page, and coloured sources there and in the help.

import { follow, mayHaveFailed } from "./live-result.js";
import { searchPanel } from "../counterexample/search-panel.js";

const panel = document.getElementById("result");
const announcer = document.getElementById("announcer");
const below = document.getElementById("counterexample");
const search = below && searchPanel(below, announcer);
if (panel?.dataset.events) {
  follow(panel.dataset.events, panel, announcer, () => mayHaveFailed(panel) && search?.load(below.dataset.submission));
}

const sources = document.querySelectorAll("pre[data-mode]");
if (sources.length > 0) {
  const { highlight } = await import("./code.js");
  sources.forEach((pre) => highlight(pre, pre.dataset.mode));
}
