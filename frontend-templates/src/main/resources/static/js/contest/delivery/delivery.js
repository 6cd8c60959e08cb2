// Keeps a runner's list up to date without moving it under their thumb. A row changes where it is, and new ones go at the
// end. Rows leave or change places only when the list is tidied: on request, or while nobody is using the page.

import { listen } from "../../event-stream.js";
import { text } from "../../messages.js";
import { fetchPatiently } from "../../retry.js";

const IDLE_MS = 30_000;
/** A tap this soon after a button has appeared or moved was aimed at what was there before. */
const SETTLE_MS = 500;

const page = document.getElementById("deliveries");
const list = document.getElementById("delivery-rows");
const tidyButton = document.getElementById("tidy");
const offline = document.getElementById("delivery-offline");
const more = document.getElementById("delivery-more");
const csrfToken = document.querySelector('meta[name="csrf-token"]').content;
const { showFinished } = page.dataset;

/** The server's rows by key, in its order. Those that are on the page are these very elements. */
let current = new Map([...list.children].map((row) => [row.dataset.key, row]));
const htmlOf = new WeakMap();
const settlesAt = new WeakMap();
let lastUsed = 0;
let failures = 0;

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const row = template.content.firstElementChild;
  htmlOf.set(row, html);
  return row;
}

const shown = (key) => list.querySelector(`[data-key="${key}"]`);
const wanted = () => [...current.values()].filter((row) => row.dataset.finished === showFinished);
const unsettle = (row) => settlesAt.set(row, performance.now() + SETTLE_MS);

function isTidy() {
  const rows = wanted();
  return rows.length === list.children.length && rows.every((row, index) => row === list.children[index]);
}

function tidy() {
  if (isTidy()) return;
  const rows = wanted();
  for (const row of [...list.children]) if (!rows.includes(row)) row.remove();
  rows.forEach((row, index) => list.children[index] === row || list.insertBefore(row, list.children[index] ?? null));
  rows.forEach(unsettle);
  tidyButton.disabled = true;
}

/** Returns the element that stands for the row from now on. */
function replace(key, html) {
  const old = shown(key);
  if (old && htmlOf.get(old) === html && !old.matches(".is-gone")) return old;
  const row = parsed(html);
  if (!old) return row;
  const focused = old.contains(document.activeElement);
  if (old.dataset.status !== row.dataset.status) unsettle(row);
  else settlesAt.set(row, settlesAt.get(old));
  old.replaceWith(row);
  if (focused) row.querySelector("button")?.focus({ preventScroll: true });
  return row;
}

function update(data) {
  const { rows, order, open, finished } = JSON.parse(data);
  current = new Map(order.map((key) => [key, key in rows ? replace(key, rows[key]) : current.get(key)]));
  for (const row of list.children) row.classList.toggle("is-gone", !current.has(row.dataset.key));
  list.append(...wanted().filter((row) => !row.isConnected));
  document.getElementById("count-open").textContent = open;
  document.getElementById("count-finished").textContent = finished;
  more.hidden = (showFinished === "true" ? finished : open) <= Number(more.dataset.most);
  tidyButton.disabled = isTidy();
  failures = 0;
  offline.hidden = true;
}

const notify = (detail) => document.dispatchEvent(new CustomEvent("gavel:notice", { detail }));

async function act(row, address) {
  const { key } = row.dataset;
  row.ariaBusy = "true";
  try {
    const headers = { "X-XSRF-TOKEN": csrfToken, Accept: "text/html, application/problem+json" };
    const reply = await fetchPatiently(address, { method: "POST", headers, redirect: "manual" });
    if (!reply.ok) {
      const explained = reply.headers.get("Content-Type")?.startsWith("application/problem+json");
      notify(explained ? (await reply.json()).detail : text("script.site.failed", reply.status));
      return;
    }
    const html = await reply.text();
    // If the stream has replaced the row meanwhile, it may know more than this reply does.
    if (!row.isConnected) return;
    if (!html) row.classList.add("is-gone");
    else if (current.has(key)) current.set(key, replace(key, html));
    tidyButton.disabled = isTidy();
  } catch {
    notify(text("script.site.unreachable"));
  } finally {
    row.ariaBusy = null;
  }
}

list.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-post]");
  const row = button?.closest(".delivery");
  if (row && !row.ariaBusy && !(performance.now() < settlesAt.get(row))) act(row, button.dataset.post);
});
tidyButton.addEventListener("click", tidy);
for (const use of ["pointerdown", "pointermove", "keydown", "scroll", "visibilitychange"]) {
  document.addEventListener(use, () => (lastUsed = performance.now()), { passive: true });
}
setInterval(() => performance.now() - lastUsed > IDLE_MS && tidy(), 1000);

listen(page.dataset.events, { list: update }, (refused) => (offline.hidden = !refused && ++failures < 2));
