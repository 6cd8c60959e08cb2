// The hall's board: it stays longest on the leaders, pages down through the rest, and shows the time that is left.

import { text } from "../../messages.js";
import { follow } from "./live-board.js";
import { onKeys, stage } from "./full-screen.js";

const LEADERS_MS = 15_000;
const OTHERS_MS = 7000;
const floor = document.getElementById("floor");
const serverLead = Date.parse(stage.dataset.now) - performance.timeOrigin - performance.getEntriesByType("navigation")[0].responseStart;
let paused = false;
let turning;
let times;

function turn() {
  const row = floor.querySelector("#board-rows tr")?.offsetHeight;
  const atEnd = floor.scrollTop + floor.clientHeight >= floor.scrollHeight - 2;
  if (row && !paused) {
    const shown = Math.floor((floor.clientHeight - floor.querySelector("thead").offsetHeight) / row);
    floor.scrollTo({ top: atEnd ? 0 : (Math.round(floor.scrollTop / row) + shown) * row, behavior: "smooth" });
  }
  turning = setTimeout(turn, atEnd ? LEADERS_MS : OTHERS_MS);
}

function rest() {
  clearTimeout(turning);
  turning = setTimeout(turn, LEADERS_MS);
}

function duration(millis) {
  const seconds = Math.ceil(millis / 1000);
  const twoDigits = (value) => String(Math.floor(value) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function countdown() {
  if (!times.start) return "";
  const now = Date.now() + serverLead;
  const [start, end] = [times.start, times.end].map(Date.parse);
  if (now < start) return text("script.scoreboard.starts-in", duration(start - now));
  return now < end ? duration(end - now) : "";
}

follow(stage.dataset.events, (update) => (times = update.times));
setInterval(() => (document.getElementById("stage-clock").textContent = times ? countdown() : ""), 250);
onKeys({ " ": () => (paused = !paused) });
floor.addEventListener("wheel", rest, { passive: true });
floor.focus();
rest();
