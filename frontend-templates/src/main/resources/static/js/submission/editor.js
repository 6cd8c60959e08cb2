// The editor beside a problem. Run and Submit never leave the page, so no error can lose the source.

import { createEditor } from "./code.js";
import { draftsOf } from "./saved-code.js";
import { follow, mayHaveFailed } from "./live-result.js";
import { searchPanel } from "../counterexample/search-panel.js";
import { text } from "../messages.js";
import { fetchPatiently } from "../retry.js";
import { keysOf } from "./submission-keys.js";

const form = document.getElementById("editor");
const part = (name) => document.getElementById(`editor-${name}`);
const [language, upload, ownInput, input, panel] = ["language", "upload", "own-input", "input", "result"].map(part);
const csrfToken = document.querySelector("meta[name=csrf-token]").content;
const editor = createEditor(part("code"));
const starterOf = (option) => (option?.dataset.starter ?? "").replaceAll("\r\n", "\n");
const untouched = (source) => !source || [...language.options].some((option) => starterOf(option) === source);
// A lockdown has drafts of its own, so that none from before it is offered.
const drafts = draftsOf(form.dataset.user ?? "", form.dataset.drafts, (draft) => Boolean(draft?.input) || !untouched(draft?.source));
const search = searchPanel(part("counterexample"), part("announcer"));
const keys = keysOf(form.dataset.user, form.dataset.problem);
/** An output-only problem takes files alone. */
const outputs = "outputs" in form.dataset;

/** By the words with which saved-code.js stores where a draft is from. */
const OTHER_DRAFT = {
  "in another tab": "script.editor.other.tab",
  "while signed out": "script.editor.other.signed-out",
  earlier: "script.editor.other.earlier",
};

/** Files that are sent in place of the editor's text, as { name, base64 }. */
let attached = [];
let stopFollowing = () => {};
/** The requests under way. One that waits for a busy site holds up only its own repeats, never a mended program. */
const sending = new Set();
/** Requests are numbered, so that a late reply does not replace a newer one's result. */
let [lastSent, lastShown] = [0, 0];
let unsaved = false;
let loading = false;

function chooseLanguage(id) {
  if ([...language.options].some((option) => option.value === id)) language.value = id;
  editor.session.setMode(`ace/mode/${language.selectedOptions[0]?.dataset.mode ?? "text"}`);
}

/** Only in place of nothing, or of another language's starter code as it came. */
function offerStarter() {
  const source = editor.getValue();
  if (untouched(source) && source !== starterOf(language.selectedOptions[0])) editor.session.setValue(starterOf(language.selectedOptions[0]));
}

const current = () => ({ language: language.value, source: editor.getValue(), input: input.value });

function offerOther() {
  const other = drafts.other();
  part("other").hidden = !other;
  part("other-text").textContent = other ? text(OTHER_DRAFT[other.from]) : "";
}

function save() {
  if (loading) return;
  unsaved = !drafts.save(current());
  offerOther();
}

/** As an edit, so that Undo brings back what was there. */
function show(draft) {
  loading = true;
  if (editor.getValue() !== (draft?.source ?? "")) editor.setValue(draft?.source ?? "", -1);
  input.value = draft?.input ?? "";
  chooseLanguage(draft?.language ?? drafts.language());
  offerStarter();
  loading = false;
  offerOther();
}

/** All tabs of a problem show the one draft. */
function catchUp() {
  if (!unsaved && drafts.changedElsewhere()) show(drafts.load());
  offerOther();
}

function complain(message, offerSignIn = false) {
  part("error").hidden = !message;
  part("error-text").textContent = message;
  part("error-sign-in").hidden = !offerSignIn;
  if (message) part("error").scrollIntoView({ block: "nearest" });
}

function attach(files) {
  attached = files;
  part("code").hidden = outputs || files.length > 0;
  part("attached").hidden = !part("code").hidden;
  part("files").replaceChildren(...files.map(({ name }) => Object.assign(document.createElement("li"), { textContent: name })));
  editor.resize();
}

function guessLanguage(files) {
  const extensions = files.map(({ name }) => name.split(".").pop());
  const fits = (option) => option.dataset.extensions.split(" ").some((extension) => extensions.includes(extension));
  chooseLanguage([...language.selectedOptions, ...language.options].find(fits)?.value);
}

async function open(files) {
  if (files.length === 0) return;
  const most = Number(form.dataset.mostBytes);
  if (files.reduce((sum, file) => sum + file.size, 0) > most) {
    complain(text(outputs ? "script.editor.outputs-too-big" : "script.editor.program-too-big", form.dataset.mostText));
    return;
  }
  complain("");
  try {
    const contents = await Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer())));
    const source = new TextDecoder().decode(contents[0]);
    guessLanguage(files);
    // The editor would change bytes that are not UTF-8, so such a file is sent as it is.
    if (!outputs && files.length === 1 && !source.includes("\uFFFD")) {
      attach([]);
      editor.setValue(source, -1);
    } else {
      attach(files.map(({ name }, i) => ({ name, base64: btoa(Array.from(contents[i], (byte) => String.fromCharCode(byte)).join("")) })));
    }
  } catch {
    complain(text("script.editor.unreadable"));
  }
}

function tell(note) {
  part("receipt").textContent = note;
  part("receipt").hidden = !note;
}

async function post(url, body) {
  const headers = { "Content-Type": "application/json", Accept: "application/json", "X-XSRF-TOKEN": csrfToken };
  const counts = url === form.dataset.submit;
  if (counts) headers["Idempotency-Key"] = keys.keyFor(url + body);
  const response = await fetchPatiently(url, { method: "POST", headers, body }, () => tell(text("script.editor.busy")));
  tell("");
  if (response.ok) {
    const receipt = await response.json();
    if (counts) keys.confirm(headers["Idempotency-Key"]);
    return receipt;
  }
  if (response.status === 401) {
    complain(text("script.editor.session-ended"), true);
  } else {
    const problem = await response.json().catch(() => ({}));
    complain(problem.detail ?? text("script.editor.server-error", response.status));
  }
  return null;
}

async function send(url, extras) {
  if (!form.dataset.user) {
    complain(text("script.editor.sign-in"), true);
    return;
  }
  const program = outputs || attached.length > 0 ? { files: attached } : { source: editor.getValue() };
  const body = JSON.stringify({ language: language.value, ...program, ...extras });
  if (sending.has(url + body)) return;
  sending.add(url + body);
  const number = ++lastSent;
  form.setAttribute("aria-busy", "true");
  complain("");
  drafts.rememberLanguage(language.value);
  try {
    const receipt = await post(url, body);
    if (receipt && number < lastShown) {
      if (url === form.dataset.submit) tell(text("script.editor.earlier-received"));
    } else if (receipt) {
      lastShown = number;
      stopFollowing();
      tell(receipt.note);
      part("announcer").textContent = "";
      panel.replaceChildren(part("sent").content.cloneNode(true));
      panel.hidden = false;
      panel.scrollIntoView({ block: "nearest" });
      // A failing input stays in view while the program is tried on it.
      const submitted = url === form.dataset.submit;
      if (submitted) search.clear();
      stopFollowing = follow(receipt.events, panel, part("announcer"), () => {
        if (submitted && mayHaveFailed(panel)) search.load(receipt.id);
        if ("input" in extras) search.compare(extras.input, panel);
      });
    }
  } catch {
    complain(text("script.editor.unreachable"));
  } finally {
    sending.delete(url + body);
    if (sending.size === 0) form.removeAttribute("aria-busy");
  }
}

/** Puts the input that was found for a submission into Run. What that would overwrite is set aside, and offered. */
async function takeFailingInput(submission, { withSource }) {
  complain("");
  try {
    const response = await fetchPatiently(`/submissions/${submission}/counterexample/run`, { headers: { Accept: "application/json" } });
    const found = await response.json();
    if (!response.ok) return complain(found.detail ?? text("script.editor.server-error", response.status));
    if (found.problem !== form.dataset.problem) return;
    const source = new TextDecoder().decode(Uint8Array.from(atob(found.files[0].base64), (byte) => byte.charCodeAt(0)));
    const editable = found.files.length === 1 && !source.includes("\uFFFD");
    catchUp();
    const typed = current();
    const program = withSource ? { language: found.language, source: editable ? source : typed.source } : typed;
    const wanted = { ...program, input: found.input };
    const lost = (!untouched(typed.source) && typed.source !== wanted.source) || (typed.input && typed.input !== wanted.input);
    if (lost && !drafts.setAside(typed)) return complain(text("script.editor.cannot-set-aside"));
    if (withSource) attach(editable ? [] : found.files);
    show(wanted);
    save();
    ownInput.checked = true;
    showInput();
    part("run").focus();
  } catch {
    complain(text("script.editor.unreachable"));
  }
}

const submit = () => send(form.dataset.submit, {});
const run = () => send(form.dataset.run, ownInput.checked ? { input: input.value } : {});

show(drafts.load());
editor.session.getUndoManager().reset();
if (outputs) attach([]);
editor.on("change", save);
input.addEventListener("input", save);
language.addEventListener("change", () => {
  chooseLanguage(language.value);
  offerStarter();
  drafts.rememberLanguage(language.value);
  save();
});
window.addEventListener("storage", catchUp);
window.addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", catchUp);
part("swap").addEventListener("click", () => {
  const other = drafts.swap(current());
  if (other) show(other);
  save();
});
part("discard").addEventListener("click", () => {
  drafts.discardOther();
  offerOther();
});
window.addEventListener("beforeunload", (event) => {
  if (unsaved && editor.getValue()) event.preventDefault();
});

const showInput = () => (part("input-box").hidden = !ownInput.checked);
ownInput.addEventListener("change", showInput);
showInput();

part("choose").addEventListener("click", () => upload.click());
part("detach").addEventListener("click", () => attach([]));
upload.addEventListener("change", () => open([...upload.files]).then(() => (upload.value = "")));
form.addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
form.addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  open([...event.dataTransfer.files]);
}, true);

part("run").addEventListener("click", run);
part("submit").addEventListener("click", submit);
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target.closest("a")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) (event.shiftKey || event.target.closest("#editor-input, #editor-own-input, #editor-run") ? run : submit)();
}, true);

part("counterexample").addEventListener("click", (event) => {
  if (!event.target.closest("[data-action=run]")) return;
  event.preventDefault();
  // The editor may hold a fix by now.
  takeFailingInput(part("counterexample").dataset.submission, { withSource: false });
});

// A submission's page links here so. The mark is removed, or a reload would replace the draft again.
const linked = location.hash.match(/^#counterexample=(\d+)$/)?.[1];
if (linked) {
  history.replaceState(null, "", location.pathname + location.search);
  search.load(linked).then(() => takeFailingInput(linked, { withSource: true }));
}
