// The panel that finds a small failing input. The server renders all of it, and each reply or event holds the whole.

import { listen } from "../event-stream.js";
import { text } from "../messages.js";
import { fetchPatiently } from "../retry.js";

const csrfToken = document.querySelector("meta[name=csrf-token]").content;

/** Replaces only what differs, so that progress takes neither the focus, a click nor a selection away. */
function update(shown, wanted) {
  if (shown.childNodes.length !== wanted.childNodes.length) {
    shown.replaceChildren(...wanted.childNodes);
    return;
  }
  [...wanted.childNodes].forEach((node, i) => {
    const old = shown.childNodes[i];
    if (old.cloneNode().isEqualNode(node.cloneNode())) update(old, node);
    else old.replaceWith(node);
  });
}

/** White space at the end of a line or of the text cannot be seen, so it makes no difference. */
const looksSame = (a, b) => {
  const visible = (whole) => whole.split("\n").map((line) => line.trimEnd()).join("\n").trimEnd();
  return visible(a) === visible(b);
};

/** Works the panel in this element, whose data-submission says whose it is. */
export function searchPanel(element, announcer) {
  const address = () => `/submissions/${element.dataset.submission}/counterexample`;
  let stopListening = null;
  /** Requests are numbered, so that a late reply does not replace a newer one's panel. */
  let lastSent = 0;

  function hangUp() {
    stopListening?.();
    stopListening = null;
  }

  function show(html) {
    const hadFocus = element.contains(document.activeElement);
    update(element, Object.assign(document.createElement("div"), { innerHTML: html }));
    if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
    const headline = element.querySelector("[data-headline]")?.textContent;
    if (headline && announcer.textContent !== headline) announcer.textContent = headline;
    follow();
  }

  function follow() {
    if (!element.querySelector("[data-live]")) hangUp();
    else stopListening ??= listen(`${address()}/events`, { progress: show, end: show }, (refused) => refused && ask("GET"));
  }

  function complain(message) {
    element.querySelector(":scope > .alert")?.remove();
    element.append(Object.assign(document.createElement("div"), { className: "alert alert-warning", role: "alert", textContent: message }));
  }

  async function ask(method, path = "") {
    const number = ++lastSent;
    const pressed = method === "POST";
    try {
      const headers = { Accept: "application/json, text/html;q=0.9", "X-XSRF-TOKEN": csrfToken };
      const response = await fetchPatiently(address() + path, { method, headers });
      const body = await response.text();
      if (number !== lastSent) return;
      if (response.ok) {
        show(body);
        return;
      }
      if ([401, 404].includes(response.status)) show("");
      const explained = response.headers.get("Content-Type")?.startsWith("application/problem+json");
      if (pressed) complain(explained ? JSON.parse(body).detail : text("script.site.failed", response.status));
    } catch {
      if (pressed) complain(text("script.site.unreachable"));
    }
  }

  element.addEventListener("click", async ({ target }) => {
    const action = target.closest("[data-action]")?.dataset.action;
    if (action === "stop") await ask("POST", "/stop");
    if (action !== "start") return;
    await ask("POST");
    element.scrollIntoView({ block: "nearest" });
  });
  follow();

  function clear() {
    lastSent++;
    show("");
  }

  /** If a Run had the found input, puts the right answer beside its output. No checker has run, so this gives no verdict. */
  function compare(input, result) {
    const [answer, output] = [element.querySelector("[data-answer]"), result.querySelector("[data-output]")];
    if (!answer || !output || !looksSame(input, element.querySelector(".counterexample-input samp").textContent)) return;
    const [expected, actual] = [answer, output].map((side) => side.querySelector("samp")?.textContent ?? "");
    output.classList.add("difference");
    output.prepend(...answer.cloneNode(true).children);
    if (answer.dataset.whole !== "true" || output.dataset.whole !== "true") return;
    const same = looksSame(expected, actual);
    const textContent = text(same ? "script.counterexample.same" : "script.counterexample.differs");
    output.before(Object.assign(document.createElement("p"), { className: same ? "counterexample-same" : "", textContent }));
    announcer.append(` ${textContent}`);
  }

  return {
    clear,
    compare,
    /** Shows what there is for this submission, which is nothing unless it failed and the viewer may search it. */
    load(submission) {
      clear();
      element.dataset.submission = submission;
      return ask("GET");
    },
  };
}
