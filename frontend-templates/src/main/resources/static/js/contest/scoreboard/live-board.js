// Keeps the page's board up to date. A connection begins with every piece, and then sends those that have changed.

import { text } from "../../messages.js";
import { listen } from "../../event-stream.js";

const body = document.getElementById("board-rows");
const offline = document.getElementById("board-offline");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let disconnect;

/** A contest time in minutes, as 4:05 or 2d 4:05. */
export function clock(minutes) {
  const days = Math.floor(minutes / 1440);
  const time = `${Math.floor(minutes / 60) % 24}:${String(minutes % 60).padStart(2, "0")}`;
  return days ? text("script.scoreboard.days", days, time) : time;
}

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function markMine() {
  const id = document.querySelector(".board-pinned tr")?.dataset.id;
  body.querySelector(`[data-id="${id}"]`)?.classList.add("mine");
}

function flashChanges(before, after) {
  for (const [index, cell] of [...after.cells].entries()) {
    if (cell.matches(".cell") && cell.title !== before.cells[index]?.title) {
      cell.animate({ scale: [1.35, 1], opacity: [0.3, 1] }, { duration: 700, easing: "ease-out" });
    }
  }
}

function slide(row, distance) {
  row.classList.toggle("moving", distance > 0);
  row.animate({ translate: [`0 ${distance}px`, "0 0"] }, { duration: 700, easing: "ease-in-out" });
}

function showRows({ pieces, order }) {
  const old = new Map([...body.rows].map((row) => [Number(row.dataset.id), { row, top: row.offsetTop }]));
  const rows = order.map((id) => (id in pieces ? parsed(pieces[id]).firstElementChild : old.get(id).row));
  // Rows that stay are left alone, so that they keep the focus and any selection.
  for (const { row } of old.values()) if (!rows.includes(row)) row.remove();
  rows.forEach((row, index) => body.rows[index] === row || body.insertBefore(row, body.rows[index] ?? null));
  markMine();
  if (calm.matches) return;
  const tops = rows.map((row) => row.offsetTop);
  rows.forEach((row, index) => {
    const before = old.get(order[index]);
    if (before && before.top !== tops[index]) slide(row, before.top - tops[index]);
    if (before && before.row !== row) flashChanges(before.row, row);
  });
}

function showPieces(pieces) {
  for (const place of document.querySelectorAll("[data-piece]")) {
    const html = pieces[place.dataset.piece];
    if (html !== undefined && html !== place.innerHTML) place.replaceChildren(parsed(html));
  }
}

function pinned(html) {
  showPieces({ pinned: html });
  markMine();
}

/** Follows the stream at the URL in place of any other, and calls back after each update. */
export function follow(url, updated) {
  let failures = 0;

  function board(data) {
    const update = JSON.parse(data);
    failures = 0;
    offline.hidden = true;
    if (update.past) disconnect();
    showPieces(update.pieces);
    showRows(update);
    updated(update);
  }

  disconnect?.();
  // The server ends every stream after a while, which is no cause for alarm.
  disconnect = listen(url, { pinned, board }, (refused) => (offline.hidden = !refused && ++failures < 2));
}
