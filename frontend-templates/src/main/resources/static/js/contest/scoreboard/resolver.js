// Shows a ceremony frame by frame. The settings and the frame are kept in the address, so a reload goes on from there.

import { text } from "../../messages.js";
import { fetchPatiently } from "../../retry.js";
import { Ceremony } from "./resolver-steps.js";
import { onKeys, stage } from "./full-screen.js";

const PLAY_MS = 450;
const SPARE_ROWS = 8;
const body = document.getElementById("board-rows");
const settings = document.getElementById("resolver-settings");
const award = document.getElementById("resolver-award");
const drawn = new Map();
const logos = new Map();
let ceremony;
let index = 0;
let browsed = 0;
let playing;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function image(address) {
  return address ? [Object.assign(new Image(), { className: "logo", src: address, alt: "" })] : [];
}

/** Fetches them all now, and keeps them, so that none is missing if the network fails. */
function loadLogos() {
  for (const row of ceremony.order) {
    logos.set(row, { small: image(row.logo), large: image(row.medal || row.awards.length ? row.largeLogo : "") });
  }
}

/** A row in its last place may still tie with one above it that is yet to gain, so it is given its final rank. */
function rankOf(row, placed) {
  const rank = placed ? row.finalRank : row.rank;
  return row.ranked ? rank : `(${rank})`;
}

function cell({ kind, figure, note, share, title }, extra) {
  const made = element("td", `cell ${kind} ${extra}`, element("b", "", figure), element("small", "", note));
  made.title = title;
  made.style.setProperty("--share", `${share}%`);
  return made;
}

function drawRow(row, place, frame) {
  const current = place === frame.place;
  const settled = place > frame.place;
  const marks = (column) => (!current ? "" : column === frame.next?.column ? "next" : column === frame.turned?.column ? "turned" : "");
  const about = [row.label, row.affiliation, ...row.badges].filter(Boolean).join(" · ");
  const medal = settled ? row.medal : "";
  const metal = medal && row.finalMedal ? [element("small", "", text("script.awards.metal." + medal))] : [];
  if (!drawn.has(row)) drawn.set(row, body.appendChild(document.createElement("tr")));
  const line = drawn.get(row);
  line.dataset.id = row.id;
  line.className = current ? "current" : place === frame.climbed?.to ? "climbing" : settled && frame.place >= 0 ? "settled" : "";
  line.style.setProperty("--place", place);
  line.replaceChildren(
    element("td", `place ${medal}`, element("span", "", rankOf(row, settled || (current && frame.award))), ...metal),
    element("th", typeof row.logo === "string" ? "who with-logo" : "who", ...logos.get(row).small, element("span", "name", row.name), element("small", "", about)),
    element("td", "score", row.score),
    ...(row.penalty ? [element("td", "penalty", row.penalty)] : []),
    ...row.faces.map((face, column) => cell(face, marks(column))),
  );
}

/** The row in question stays near the bottom of the screen, to leave room for its climb. */
function drawRows(frame) {
  const rowHeight = 3 * parseFloat(getComputedStyle(body).fontSize);
  const fitting = (innerHeight - body.previousElementSibling.getBoundingClientRect().bottom) / rowHeight;
  const lowest = Math.max(0, ceremony.order.length - fitting);
  browsed = Math.min(Math.max(0, browsed), Math.ceil(lowest));
  const camera = Math.min(lowest, Math.max(0, frame.place < 0 ? browsed : frame.place + 3 - fitting));
  body.style.setProperty("--camera", camera);
  ceremony.order.forEach((row, place) => {
    const near = place > camera - SPARE_ROWS && place < camera + fitting + SPARE_ROWS;
    if (near || place === frame.climbed?.to) {
      drawRow(row, place, frame);
    } else {
      drawn.get(row)?.remove();
      drawn.delete(row);
    }
  });
}

function drawAward(row) {
  const citations = [...row.awards];
  if (row.medal) citations.splice(row.finalRank === 1 ? 1 : 0, 0, text("script.scoreboard.medal." + row.medal));
  const rank = rankOf(row, true);
  const result = row.penalty ? text("script.scoreboard.award-solved", rank, row.score, row.penalty) : text("script.scoreboard.award-points", rank, row.score);
  award.firstElementChild.className = `award ${row.medal}`;
  award.querySelector(".award-logo").replaceChildren(...logos.get(row).large);
  award.querySelector("h2").textContent = row.name;
  award.querySelector(".award-from").textContent = row.affiliation || row.members;
  award.querySelector("ul").replaceChildren(...citations.map((citation) => element("li", "", citation)));
  award.querySelector(".award-result").textContent = result;
}

function play(on) {
  clearInterval(playing);
  playing = on ? setInterval(() => show(index + 1), PLAY_MS) : undefined;
  stage.classList.toggle("playing", on);
}

function show(wanted) {
  index = Math.min(Math.max(0, wanted), ceremony.frames.length - 1);
  const frame = ceremony.show(index);
  const final = frame.place < 0;
  stage.dataset.state = final ? "final" : "resolving";
  document.getElementById("resolver-status").textContent = final ? text("script.scoreboard.final") : text("script.scoreboard.to-reveal", frame.left);
  drawRows(frame);
  award.hidden = !frame.award;
  if (frame.award) drawAward(ceremony.order[frame.place]);
  if (frame.award || final) play(false);
  history.replaceState(null, "", `#${new URLSearchParams([...new FormData(settings), ["frame", index]])}`);
}

function go(wanted) {
  if (!ceremony) return;
  play(false);
  browsed = 0;
  show(wanted);
}

function browse(rows) {
  browsed += rows;
  if (stage.dataset.state === "final") show(index);
}

function begin(data, frame) {
  const number = (name) => settings.elements[name].valueAsNumber;
  ceremony = new Ceremony(data, settings.elements.gold && { gold: number("gold"), silver: number("silver"), bronze: number("bronze") });
  loadLogos();
  document.activeElement.blur();
  go(frame ?? ceremony.frames.findIndex(({ place }) => place < (number("from") || Infinity)));
}

function warn(warning) {
  Object.assign(document.getElementById("resolver-warning"), { textContent: warning, hidden: false });
}

async function load() {
  const reply = await fetchPatiently(`${location.pathname}/steps`, { headers: { Accept: "application/json" } }).catch(() => null);
  if (!reply?.ok) return warn("The results could not be loaded. Reload the page to try again.");
  const data = await reply.json();
  if (!data.rows.length) return warn("Nobody has entered this contest, so there is nothing to resolve.");
  if (data.unjudged) warn(`Still without a verdict: ${data.unjudged}. The standings may change; reload once all are judged.`);
  settings.addEventListener("submit", (event) => {
    event.preventDefault();
    begin(data);
  });
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const field of settings.querySelectorAll("input")) field.value = saved.get(field.name) ?? field.value;
  if (saved.has("frame")) return begin(data, parseInt(saved.get("frame")) || 0);
  stage.dataset.state = "intro";
  const button = document.getElementById("resolver-begin");
  button.disabled = false;
  button.focus();
}

const next = () => go(index + 1);
const back = () => go(index - 1);
onKeys({
  " ": next,
  enter: next,
  arrowright: next,
  pagedown: next,
  arrowleft: back,
  pageup: back,
  backspace: back,
  home: () => go(0),
  end: () => go(Infinity),
  arrowdown: () => browse(3),
  arrowup: () => browse(-3),
  a: () => ceremony && play(!playing),
});
for (const target of [document.getElementById("floor"), award]) target.addEventListener("click", next);
addEventListener("wheel", (event) => browse(Math.sign(event.deltaY)), { passive: true });
addEventListener("resize", () => ceremony && show(index));
load();
