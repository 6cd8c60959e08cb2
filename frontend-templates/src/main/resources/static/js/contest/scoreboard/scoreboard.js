// The scoreboard's filters and slider. They change the address, and the live board follows that.

import { text } from "../../messages.js";
import { clock, follow, markMine } from "./live-board.js";

const SETTLE_MS = 150;
const CHART_EVERY_MS = 3000;
const form = document.getElementById("board-filters");
const slider = form.elements.at;
const chip = document.getElementById("affiliation-chip");
const toggle = document.getElementById("chart-toggle");
const panel = document.getElementById("chart");
let settling;
let charting;

const atNow = () => slider.value === slider.max;

function label() {
  const minute = atNow() ? text("script.scoreboard.latest") : clock(slider.valueAsNumber);
  document.getElementById("board-minute").value = minute;
  slider.ariaValueText = minute;
  chip.hidden = !form.elements.affiliation.value;
  chip.firstElementChild.textContent = form.elements.affiliation.value;
}

async function chart() {
  clearTimeout(charting);
  charting = undefined;
  if (panel.hidden) return;
  const { drawLeaders } = await import("./leaders-chart.js");
  await drawLeaders(panel.firstElementChild, `${location.pathname}/chart${location.search}`);
}

function connect() {
  follow(`${location.pathname}/events${location.search}`, ({ times: { minutes } }) => {
    const following = atNow();
    slider.max = minutes;
    if (following) slider.value = minutes;
    label();
    if (!panel.hidden) charting ??= setTimeout(chart, CHART_EVERY_MS);
  });
}

function apply() {
  const chosen = [...new FormData(form)].filter(([name, value]) => value && !(name === "at" && atNow()));
  history.replaceState(null, "", chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname);
  connect();
  chart();
}

function changed() {
  label();
  // While the slider is dragged, the board follows it at this pace.
  settling ??= setTimeout(() => {
    settling = undefined;
    apply();
  }, SETTLE_MS);
}

function showAffiliation(name) {
  form.elements.affiliation.value = name;
  changed();
}

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => event.preventDefault());
chip.addEventListener("click", () => showAffiliation(""));
document.getElementById("board").addEventListener("click", (event) => {
  const link = event.target.closest("[data-affiliation]");
  if (!link) return;
  event.preventDefault();
  showAffiliation(link.dataset.affiliation);
});
toggle?.addEventListener("click", () => {
  panel.hidden = !panel.hidden;
  toggle.ariaExpanded = !panel.hidden;
  chart();
});

// On a phone the heading wraps, and the pinned row must stick just below it.
const head = document.querySelector("#board thead");
new ResizeObserver(() => head.parentElement.style.setProperty("--head-height", `${head.offsetHeight}px`)).observe(head);

label();
markMine();
connect();
