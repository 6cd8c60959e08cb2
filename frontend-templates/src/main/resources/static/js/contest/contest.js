// The clock at the top of a contest's pages. It runs on the server's time, and fires gavel:contest on the document when
// the contest starts, freezes, ends or is changed, so that a page can fetch what is new.

import { showJuryNews } from "./jury-news.js";
import { text } from "../messages.js";
import { listen } from "../event-stream.js";

const RETRY_MS = 3000;
const SHORT_SECONDS = 5 * 60;

const clock = document.getElementById("contest-clock");
const [frozen, label, left] = ["frozen", "label", "left"].map((part) => clock.querySelector(`[data-${part}]`));

let json = clock.dataset.countdown;
let countdown = JSON.parse(json);
/** How far the server's clock is ahead of this computer's. A late reply makes it smaller, so a moment is never early. */
let ahead = Date.parse(clock.dataset.now) - Date.now();
let disconnect;
let news;
let lastConnected = -Infinity;

function digits(seconds) {
  const days = Math.floor(seconds / 86_400);
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const time = `${Math.floor(seconds / 3600) % 24}:${two(seconds / 60)}:${two(seconds)}`;
  return days > 0 ? text("script.contest.days", days, time) : time;
}

function showNews() {
  if (news) showJuryNews(news, Date.now() + ahead, countdown.until !== null);
}

function showCountdown(data) {
  if (data === json) return;
  json = data;
  countdown = JSON.parse(json);
  if (label.textContent !== countdown.label) label.textContent = countdown.label;
  frozen.hidden = !countdown.frozen;
  showNews();
  document.dispatchEvent(new Event("gavel:contest"));
}

function connect() {
  disconnect?.();
  lastConnected = Date.now() + ahead;
  disconnect = listen(clock.dataset.events, {
    now: (data) => (ahead = Date.parse(data) - Date.now()),
    countdown: showCountdown,
    bulletin(data) {
      const first = !news;
      news = JSON.parse(data);
      showNews();
      // The count of unread messages has moved the tabs after it.
      if (first) scrollToCurrentTabs();
    },
  });
}

function tick() {
  const now = Date.now() + ahead;
  const seconds = countdown.until === null ? null : Math.max(0, Math.ceil((countdown.until - now) / 1000));
  left.textContent = seconds === null ? "" : digits(seconds);
  left.classList.toggle("is-short", seconds !== null && seconds <= SHORT_SECONDS && countdown.started);
  const due = countdown.next !== null && now >= countdown.next;
  const firstAsk = due && lastConnected < countdown.next;
  if (firstAsk || (due && Math.abs(now - lastConnected) > RETRY_MS)) connect();
}

/** On a phone the tabs, and the pills below them, scroll sideways. */
function scrollToCurrentTabs() {
  for (const tab of document.querySelectorAll(":is(.contest-tabs, .contest-pills) [aria-current]")) {
    tab.parentElement.scrollBy(tab.getBoundingClientRect().right - innerWidth * 0.75, 0);
  }
}

scrollToCurrentTabs();
connect();
tick();
setInterval(tick, 200);
