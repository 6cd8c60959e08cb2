// Charts over time. A canvas takes no CSS, so it is drawn again for a new size or theme.

import { locale } from "../messages.js";

/** `data` is [seconds, values]; `line` is given a function from a CSS variable to its colour, and styles the series. */
export function timeChart(holder, data, line) {
  const colour = (name) => getComputedStyle(holder).getPropertyValue(name);
  const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  let chart;

  function draw() {
    const axis = { stroke: colour("--gv-muted"), grid: { stroke: colour("--gv-border"), width: 1 }, ticks: { show: false } };
    const options = {
      width: holder.clientWidth,
      height: 200,
      legend: { show: false },
      cursor: { show: false },
      axes: [
        { ...axis, space: 130, size: 30, values: (_, ticks) => ticks.map((tick) => day.format(tick * 1000)) },
        { ...axis, size: 48, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000], values: (_, ticks) => ticks },
      ],
      series: [{}, { stroke: colour("--gv-accent"), width: 2, ...line(colour) }],
    };
    chart?.destroy();
    chart = new uPlot(options, data, holder);
  }

  new ResizeObserver(draw).observe(holder);
  document.addEventListener("gavel:theme", draw);
}
