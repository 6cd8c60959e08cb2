// Shows the page in the colour that is being picked, and refuses a large logo before it is sent.

const accent = document.getElementById("accent");
const reset = document.getElementById("reset-accent");
const logo = document.getElementById("logoFile");
const preview = Object.assign(document.createElement("link"), { rel: "stylesheet" });

function showAccent() {
  preview.href = `/css/site/accent/${accent.value.slice(1)}.css`;
  if (!preview.isConnected) document.head.append(preview);
}

accent.addEventListener("change", showAccent);
reset.addEventListener("click", () => {
  accent.value = reset.value;
  showAccent();
});
logo.addEventListener("change", () => {
  const most = Number(logo.dataset.maxBytes);
  logo.setCustomValidity(logo.files[0]?.size > most ? `A logo may be at most ${most / 1024} KiB.` : "");
  logo.reportValidity();
});
