// Draws how the leaders' results grew. It is loaded, and uPlot with it, when the chart is first opened.

import { text } from "../../messages.js";
import { fetchPatiently } from "../../retry.js";
import uPlot from "/webjars/uplot/dist/uPlot.esm.js";
import { clock } from "./live-board.js";

const COLOURS = ["--gv-accent", "--gv-bad", "--gv-good", "--gv-warn", "--gv-odd"];
const STEPS = [1, 5, 10, 15, 30, 60, 120, 360, 720, 1440, 2880, 10080, 43200];
const stylesheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/webjars/uplot/dist/uPlot.min.css" });
let chart;
let redraw = () => {};
let asked = 0;

function draw(holder, { unit, minutes, leaders }) {
  chart?.destroy();
  chart = undefined;
  holder.textContent = leaders.length ? "" : text("script.scoreboard.no-scores");
  holder.className = leaders.length ? "" : "empty-state";
  if (!leaders.length || !holder.clientWidth) return;

  const seconds = [...new Set([0, minutes * 60, ...leaders.flatMap(({ gains }) => gains.map((gain) => gain.second))])].sort((a, b) => a - b);
  const best = Math.max(...leaders.map(({ gains }) => gains.at(-1)?.result ?? 0));
  // Equal results would hide each other's lines, so each is drawn a hair below the one before.
  const gap = (index) => (index * best) / 260;
  const lines = leaders.map(({ gains }, index) => seconds.map((second) => (gains.findLast((gain) => gain.second <= second)?.result ?? 0) - gap(index)));
  const colour = (name) => getComputedStyle(holder).getPropertyValue(name);
  const axis = { stroke: colour("--gv-muted"), grid: { stroke: colour("--gv-border"), width: 1 }, ticks: { show: false } };
  const options = {
    width: holder.clientWidth,
    height: Math.min(340, Math.max(240, holder.clientWidth / 3)),
    scales: { x: { time: false }, y: { range: [-gap(leaders.length), best * 1.04] } },
    focus: { alpha: 0.2 },
    cursor: { y: false, focus: { prox: 20 }, points: { show: false } },
    axes: [
      { ...axis, size: 30, incrs: STEPS, values: (_, ticks) => ticks.map(clock) },
      { ...axis, size: 40, label: unit, labelSize: 16, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 50000, 1e6] },
    ],
    series: [
      { label: text("script.scoreboard.time"), value: (_, minute) => (minute === null ? clock(minutes) : clock(Math.floor(minute))) },
      ...leaders.map(({ name }, index) => ({
        label: name,
        stroke: colour(COLOURS[index % COLOURS.length]),
        dash: index < COLOURS.length ? undefined : [5, 4],
        width: index < COLOURS.length ? 2 : 1.5,
        paths: uPlot.paths.stepped({ align: 1 }),
        points: { show: false },
        value: (_, drawn) => Number(((drawn ?? lines[index].at(-1)) + gap(index)).toFixed(2)),
      })),
    ],
    legend: { markers: { dash: (_, series) => (series > COLOURS.length ? "dotted" : "solid") } },
  };
  chart = new uPlot(options, [seconds.map((second) => second / 60), ...lines], holder);
}

export async function drawLeaders(holder, url) {
  const turn = ++asked;
  const reply = await fetchPatiently(url, { headers: { Accept: "application/json" } }).catch(() => null);
  const data = reply?.ok ? await reply.json() : null;
  if (turn !== asked) return;
  if (!data) {
    if (!chart) holder.textContent = text("script.scoreboard.no-chart");
    return;
  }
  redraw = () => draw(holder, data);
  redraw();
}

await new Promise((done) => {
  stylesheet.onload = stylesheet.onerror = done;
  document.head.append(stylesheet);
});
addEventListener("resize", () => redraw());
document.addEventListener("gavel:theme", () => redraw());
