// Sends a file as the whole body of a request, or several as a form, with XMLHttpRequest because fetch tells nothing of progress.

import { retryIfBusy } from "../retry.js";

const form = document.querySelector("form.upload");
const picker = form.querySelector("input[type=file]");
const fileName = form.querySelector("[data-file-name]");
const refusal = form.querySelector("[data-refusal]");
const progress = form.querySelector("progress");
const button = form.querySelector("button");
const invitation = fileName.textContent;

function show({ busy = false, error = "" } = {}) {
  fileName.textContent = [...picker.files].map((file) => file.name).join(", ") || invitation;
  button.disabled = busy;
  progress.hidden = !busy;
  progress.value = 0;
  refusal.hidden = !error;
  refusal.textContent = error;
}

function reason(request) {
  if (request.getResponseHeader("Content-Type")?.startsWith("application/problem+json")) {
    return JSON.parse(request.responseText).detail;
  }
  return request.status === 413
    ? "The file is too large for the proxy in front of this site."
    : `The upload failed with status ${request.status}.`;
}

function open(request) {
  if (picker.multiple) {
    request.open("POST", form.action);
    return new FormData(form);
  }
  const [file] = picker.files;
  const options = new URLSearchParams(new FormData(form));
  options.set("name", file.name);
  request.open("POST", `${form.action}?${options}`);
  request.setRequestHeader("Content-Type", form.dataset.type ?? "application/zip");
  return file;
}

function send() {
  const request = new XMLHttpRequest();
  const body = open(request);
  request.setRequestHeader("Accept", "application/json");
  request.setRequestHeader("X-XSRF-TOKEN", document.querySelector('meta[name="csrf-token"]').content);
  request.upload.addEventListener("progress", ({ loaded, total }) => (progress.value = total ? loaded / total : 1));
  request.addEventListener("error", () => show({ error: "The upload was cut off. Check your connection and try again." }));
  request.addEventListener("load", () => {
    if (request.status === 201 || request.status === 202) location.assign(request.getResponseHeader("Location"));
    else if (!retryIfBusy(request, send)) show({ error: reason(request) });
  });
  show({ busy: true });
  request.send(body);
}

picker.addEventListener("change", () => show());
window.addEventListener("pageshow", () => show());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const size = [...picker.files].reduce((sum, file) => sum + file.size, 0);
  const limit = Number(form.dataset.maxBytes);
  if (size > limit) show({ error: `The ${picker.multiple ? "files" : "file"} can be at most ${limit / 2 ** 20} MiB.` });
  else send();
});
