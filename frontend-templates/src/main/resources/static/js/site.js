// What every page has: CSRF for htmx, notices for failed requests, local times, copy buttons and confirmations.

import { locale, text } from "./messages.js";
import { retryIfBusy } from "./retry.js";

const csrfToken = document.querySelector('meta[name="csrf-token"]')?.content;

function notify(message) {
  const notice = document.createElement("div");
  notice.className = "alert alert-danger shadow-sm";
  notice.textContent = message;
  notice.addEventListener("click", () => notice.remove());
  document.getElementById("notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), 10_000);
}

document.addEventListener("gavel:notice", (event) => notify(event.detail));
document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-XSRF-TOKEN"] = csrfToken;
});
document.addEventListener("htmx:sendError", () => notify(text("script.site.unreachable")));
/** Elements that a busy site has told to come back later. Until then they do not poll either. */
const toldToWait = new WeakSet();
document.addEventListener("htmx:beforeRequest", (event) => {
  if (toldToWait.has(event.detail.elt)) event.preventDefault();
});
document.addEventListener("htmx:responseError", ({ detail: { xhr, elt, target, requestConfig, etc } }) => {
  function again() {
    toldToWait.delete(elt);
    if (!elt.isConnected || !target.isConnected) return;
    htmx.ajax(requestConfig.verb, requestConfig.path, { source: elt, target, select: etc.select, swap: etc.swapOverride });
  }
  if (retryIfBusy(xhr, again)) {
    toldToWait.add(elt);
    return;
  }
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("application/problem+json");
  notify(explained ? JSON.parse(xhr.responseText).detail : text("script.site.failed", xhr.status));
});

const dateAndTime = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const dateOnly = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const exact = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeStyle: "long" });
const relative = new Intl.RelativeTimeFormat(locale);

function ago(instant) {
  const minutes = Math.floor((Date.now() - instant) / 60_000);
  if (minutes < 1) return text("script.site.just-now");
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  if (minutes < 7 * 24 * 60) return relative.format(-Math.floor(minutes / (24 * 60)), "day");
  return dateOnly.format(instant);
}

function showLocalTimes() {
  const formats = { time: dateAndTime.format, date: dateOnly.format, ago };
  for (const element of document.querySelectorAll("time[data-local]")) {
    const instant = new Date(element.dateTime);
    element.textContent = formats[element.dataset.local](instant);
    element.title = exact.format(instant);
  }
}

showLocalTimes();
document.addEventListener("htmx:load", showLocalTimes);
setInterval(showLocalTimes, 60_000);

async function copy(button) {
  const source = document.querySelector(button.dataset.copy);
  const content = source.value ?? source.textContent;
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(content);
  } else {
    // A site served over plain HTTP, as in many contest halls, has no Clipboard API.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", content);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  }
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}

document.addEventListener("click", (event) => {
  const copier = event.target.closest("[data-copy]");
  if (copier) copy(copier).catch(() => notify(text("script.site.no-copy")));
  if (event.target.closest("[data-back]")) history.back();
});
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
// The server does a repeated form once (see dev.gavel.site.platform.forms). But a double click's second half may land on
// the next page or on another row's button, and a page that comes back from the history is a new form.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button, input");
  const submits = button?.type === "submit" && (button.form?.elements._form || button.form?.matches("[data-draft]"));
  if (event.detail < 2 || !(submits || button?.dataset.post)) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
// A form that takes long invites a later second click, which would drop the reply to the first.
document.addEventListener("submit", ({ target, defaultPrevented }) => {
  if (target.matches("[data-once]") && !defaultPrevented) target.querySelector("button").disabled = true;
});
window.addEventListener("pageshow", (event) => {
  for (const button of document.querySelectorAll("form[data-once] button")) button.disabled = false;
  if (!event.persisted) return;
  for (const key of document.getElementsByName("_form")) key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
});
document.addEventListener("change", (event) => {
  if (event.target.matches("[data-autosubmit]")) event.target.form.requestSubmit();
});
document.querySelector("form .is-invalid")?.focus();
