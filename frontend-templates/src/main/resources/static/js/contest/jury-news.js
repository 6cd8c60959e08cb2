// News from the jury on every page of a contest: a count on the Clarifications tab, and a notice. Each browser
// remembers what it has read, so every member of a team sees an answer.

import { text } from "../messages.js";

const FRESH_MS = 30 * 60_000;

const tab = document.getElementById("tab-clarifications");
const reading = document.getElementById("clarifications") !== null;
const count = Object.assign(document.createElement("span"), { className: "tag tag-warn ms-1 position-relative", hidden: true });
tab.append(count);

let last;
let shown;

function element(name, className, properties) {
  return Object.assign(document.createElement(name), { className }, properties);
}

function notice(heading, body, onClose) {
  const close = element("button", "btn-close", { type: "button", ariaLabel: text("script.contest.close") });
  const box = element("div", "alert alert-info alert-dismissible shadow-sm text-break", { id: "bulletin", role: "alert" });
  box.append(element("a", "alert-link d-block", { href: tab.href, textContent: heading }), body, close);
  close.addEventListener("click", () => {
    box.remove();
    onClose?.();
  });
  // It has room of its own at the top, where it covers no button.
  document.querySelector(".contest-head").after(box);
}

function showCount(number, meaning) {
  count.hidden = number === 0;
  count.replaceChildren(String(number), element("span", "visually-hidden", { textContent: ` ${meaning}` }));
}

function tellJury({ open }) {
  showCount(open, text("script.contest.open"));
  if (!reading && last && open > last.open) notice(text("script.contest.new-question"), "");
}

function tellEntrant({ reader, answers, latest }, now, running) {
  const key = `gavel:read:${reader}:${tab.pathname}`;
  const [newest = 0] = answers;
  if (reading) localStorage.setItem(key, newest);
  const unread = answers.filter((time) => time > Number(localStorage.getItem(key))).length;
  showCount(unread, text("script.contest.unread"));
  const closed = newest <= Number(localStorage.getItem(`${key}:closed`));
  if (running && unread > 0 && !closed && now - newest < FRESH_MS) {
    notice(text("script.contest.from-jury"), latest, () => localStorage.setItem(`${key}:closed`, newest));
  }
}

/** Takes the server's whole news, its time, and whether the reader's contest has yet to end. */
export function showJuryNews(news, now, running) {
  const seen = JSON.stringify([news, running]);
  if (seen === shown) return;
  shown = seen;
  const changed = news.edition !== last?.edition || news.open !== last.open;
  document.getElementById("bulletin")?.remove();
  if (news.open === null) tellEntrant(news, now, running);
  else tellJury(news);
  last = news;
  if (changed) document.dispatchEvent(new Event("gavel:clarifications"));
}
