// Ace, set up for a policy that forbids inline styles, and coloured by code.css in both themes.

import { text } from "../messages.js";

const ace = window.ace;
ace.config.set("useStrictCSP", true);
ace.config.set("useWorker", false);
ace.config.set("basePath", new URL(".", document.querySelector("script[data-ace]").src).href);

ace.config.setMessages({
  ...ace.require("ace/lib/default_english_messages").defaultEnglishMessages,
  "editor.scroller.aria-roledescription": text("script.editor.ace.role"),
  "editor.scroller.aria-label": text("script.editor.ace.content"),
  "editor.gutter.aria-roledescription": text("script.editor.ace.gutter-role"),
  "editor.gutter.aria-label": text("script.editor.ace.gutter"),
  "text-input.aria-roledescription": text("script.editor.ace.role"),
  "text-input.aria-label": text("script.editor.ace.cursor", "$0"),
  "search-box.find.placeholder": text("script.editor.ace.find"),
  "search-box.find-all.text": text("script.editor.ace.find-all"),
  "search-box.replace.placeholder": text("script.editor.ace.replace-with"),
  "search-box.replace-next.text": text("script.editor.ace.replace"),
  "search-box.replace-all.text": text("script.editor.ace.find-all"),
  "search-box.toggle-replace.title": text("script.editor.ace.toggle-replace"),
  "search-box.toggle-regexp.title": text("script.editor.ace.regexp"),
  "search-box.toggle-case.title": text("script.editor.ace.case"),
  "search-box.toggle-whole-word.title": text("script.editor.ace.whole-word"),
  "search-box.toggle-in-selection.title": text("script.editor.ace.in-selection"),
  "search-box.search-counter": text("script.editor.ace.counter", "$0", "$1"),
});

const MOST_HIGHLIGHTED = 200_000;

export function createEditor(element) {
  const editor = ace.edit(element, {
    theme: { cssClass: "code-colours", cssText: "" },
    fontSize: "0.875rem",
    showPrintMargin: false,
    showFoldWidgets: false,
    tabSize: 4,
    placeholder: text("script.editor.placeholder"),
    enableKeyboardAccessibility: true,
    textInputAriaLabel: text("script.editor.source"),
  });
  editor.renderer.setScrollMargin(8, 8);
  editor.commands.removeCommands(["showSettingsMenu", "openCommandPalette", "gotoline", "goToNextError", "goToPreviousError"]);
  return editor;
}

/** Lays an editor over a text area, which is still what its form sends. */
export function layOver(area, className) {
  const box = Object.assign(document.createElement("div"), { id: `${area.id}-code`, className });
  area.after(box);
  area.hidden = true;
  const editor = createEditor(box);
  editor.setOptions({
    value: area.value,
    placeholder: area.placeholder,
    minLines: area.rows,
    maxLines: 30,
    readOnly: area.matches(":disabled"),
    textInputAriaLabel: area.labels[0].textContent,
  });
  editor.on("change", () => (area.value = editor.getValue()));
  return editor;
}

/** Numbers and colours the lines of a pre, which stays plain text to select and search. */
export function highlight(pre, mode) {
  if (pre.textContent.length > MOST_HIGHLIGHTED) return;
  ace.config.loadModule(["mode", `ace/mode/${mode}`], (module) => {
    const session = ace.createEditSession(pre.textContent.replace(/\r?\n$/, ""), module && new module.Mode());
    const lines = document.createDocumentFragment();
    for (let row = 0; row < session.getLength(); row++) {
      const line = span("code-line", "");
      line.append(...session.getTokens(row).map((token) => span(`ace_${token.type.replaceAll(".", " ace_")}`, token.value)), "\n");
      lines.append(line);
    }
    pre.replaceChildren(lines);
  });
}

function span(className, textContent) {
  return Object.assign(document.createElement("span"), { className, textContent });
}
