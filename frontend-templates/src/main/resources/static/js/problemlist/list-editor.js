// Helps with a list's outline: adds found problems, moves lines, and goes to the line of a mistake.

const form = document.getElementById("list-form");
const outline = document.getElementById("outline");
const search = document.getElementById("search");
const suggestions = document.getElementById("suggestions");

let unsaved = form.dataset.unsaved === "true";
outline.setSelectionRange(outline.value.length, outline.value.length);

const lineStart = (at) => (at === 0 ? 0 : outline.value.lastIndexOf("\n", at - 1) + 1);
const lineEnd = (at) => `${outline.value}\n`.indexOf("\n", at);

function replace(from, to, text) {
  outline.focus({ preventScroll: true });
  outline.setSelectionRange(from, to);
  // Unlike setRangeText, this can be undone.
  if (document.execCommand("insertText", false, text)) return;
  outline.setRangeText(text, from, to, "end");
  outline.dispatchEvent(new Event("input", { bubbles: true }));
}

function scrollToCursor() {
  const height = parseFloat(getComputedStyle(outline).lineHeight);
  const top = (outline.value.slice(0, outline.selectionStart).split("\n").length - 1) * height;
  outline.scrollTop = Math.min(top, Math.max(outline.scrollTop, top + 3 * height - outline.clientHeight));
  outline.scrollLeft = 0;
}

function insertBelowCursor(text) {
  const end = lineEnd(outline.selectionEnd);
  replace(end, end, lineStart(end) === end ? text : `\n${text}`);
  scrollToCursor();
}

function moveLines(up) {
  const { selectionStart: start, selectionEnd: end, value } = outline;
  const from = lineStart(start);
  const to = lineEnd(end > start && value[end - 1] === "\n" ? end - 1 : end);
  if (up ? from === 0 : to === value.length) return;
  const moved = value.slice(from, to);
  const passed = up ? value.slice(lineStart(from - 1), from - 1) : value.slice(to + 1, lineEnd(to + 1));
  const shift = (passed.length + 1) * (up ? -1 : 1);
  if (up) replace(from + shift, to, `${moved}\n${passed}`);
  else replace(from, to + shift, `${passed}\n${moved}`);
  outline.setSelectionRange(start + shift, end + shift);
  scrollToCursor();
}

function selectLine(number) {
  const before = outline.value.split("\n").slice(0, number - 1);
  const from = Math.min(outline.value.length, before.reduce((length, line) => length + line.length + 1, 0));
  outline.focus();
  outline.setSelectionRange(from, lineEnd(from));
  scrollToCursor();
}

function markAdded() {
  const names = new Set(outline.value.replace(/(^|\s)#.*|^\s*>.*/gm, "").split(/[\s,;/]+/));
  for (const button of suggestions.querySelectorAll("button")) {
    button.setAttribute("aria-disabled", names.has(button.dataset.slug));
  }
}

function add(button) {
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  const focused = document.activeElement;
  insertBelowCursor(button.dataset.add);
  focused.focus({ preventScroll: true });
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.add) add(button);
  if (button?.dataset.insert) insertBelowCursor(button.dataset.insert);
  if (button?.dataset.move) moveLines(button.dataset.move === "up");
  if (button?.dataset.line) selectLine(Number(button.dataset.line));
});

outline.addEventListener("keydown", (event) => {
  if (!event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  moveLines(event.key === "ArrowUp");
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.ctrlKey || event.metaKey) {
    event.preventDefault();
    form.requestSubmit();
  } else if (event.target === search) {
    event.preventDefault();
    // The results of an earlier search may still be on show.
    if (suggestions.dataset.query === search.value) add(suggestions.querySelector('[aria-disabled="false"]'));
  }
});

suggestions.addEventListener("htmx:afterSwap", ({ detail }) => {
  suggestions.dataset.query = detail.requestConfig.parameters.q;
  markAdded();
});
outline.addEventListener("input", () => {
  markAdded();
  // From here on, the preview tells of mistakes.
  outline.classList.remove("is-invalid");
  document.getElementById("outline-note").replaceChildren();
});

form.addEventListener("input", ({ target }) => {
  if (target !== search) unsaved = true;
});
document.addEventListener("submit", ({ defaultPrevented }) => {
  if (!defaultPrevented) unsaved = false;
});
window.addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

const firstMistake = document.querySelector("[data-line]");
if (firstMistake && document.activeElement === outline) selectLine(Number(firstMistake.dataset.line));
