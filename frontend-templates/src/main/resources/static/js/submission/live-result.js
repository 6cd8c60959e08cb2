// Shows a judging as it goes. Each event holds the whole result, so one that was missed does not matter.

import { listen } from "../event-stream.js";
import { text } from "../messages.js";

const GIVE_UP_AFTER = 100;

/** Whether the result in the panel may be one of which a failing input can be found. The server has the last word. */
export const mayHaveFailed = (panel) => panel.querySelector(".tone-wa, .tone-rte, .tone-partial, .tone-zero") !== null;

/** Fills the panel from the stream at the URL until the verdict is there, and then calls onVerdict. Returns a function that stops it. */
export function follow(url, panel, announcer, onVerdict) {
  let refusals = 0;
  panel.dataset.offline = text("script.result.offline");

  function progress(html) {
    refusals = 0;
    panel.classList.remove("is-offline");
    panel.innerHTML = html;
    const headline = panel.querySelector("[data-headline]").textContent.replace(/\s+/g, " ").trim();
    if (announcer.textContent !== headline) announcer.textContent = headline;
  }

  function verdict(html) {
    stop();
    progress(html);
    onVerdict?.();
  }

  const stop = listen(url, { progress, verdict }, (refused) => {
    panel.classList.add("is-offline");
    if (refused && ++refusals >= GIVE_UP_AFTER) stop();
  });
  return () => {
    stop();
    panel.classList.remove("is-offline");
  };
}
